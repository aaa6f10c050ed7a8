#include "engine/search/tree_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/search/traps.h"

namespace sakkok {
namespace {

// These are in logarithms of the odds.
// How much worse than the best a move may look, and still be next for having too few visits.
constexpr float kExploration = 0.25F;
// An untried move is taken to be so much worse than the node.
constexpr float kFirstPlayDoubt = 0.05F;
// A move that is so much worse than the best counts half in the node's chances.
constexpr float kTolerance = 0.08F;
// At the root: how fast a move's prior falls with its score, and how far one visit is trusted.
constexpr float kRootTemperature = 0.15F;
constexpr float kDoubtOfOneVisit = 0.3F;
// The search may still prefer a trap, where the rival is too busy to spring it.
constexpr float kCostOfATrap = 1.5F;

constexpr int kVisitsBeforeTrapTest = 4;
// Below the root, a node has only its likeliest moves.
constexpr std::size_t kMovesKept = 12;
// A second's work or two, and 30 MB.
constexpr int kMostVisits = 250'000;
constexpr int kMostPlies = 60;

class Tree {
 public:
  explicit Tree(SearchTask& task) : task_(task), position_(task.position) {}

  Finding search() {
    expand_root();
    task_.limits.come_into_force();
    while (!task_.limits.are_reached() && nodes_[0].visits < kMostVisits) {
      // Growing by doubling would need twice the memory.
      if (nodes_[0].visits == kMostVisits / 32) {
        nodes_.reserve(kMostVisits + 1);
        edges_.reserve(kMostVisits * kMovesKept);
      }
      visit(0, 0);
    }
    return finding();
  }

 private:
  struct Edge {
    FastMove move;
    float prior;  // its chance of being the best, before it is looked at
    int child;
  };

  struct Node {
    Chances chances;
    Chances estimate;  // the network's, which stands for the moves that are not tried yet
    int visits = 1;
    int first_edge = 0;
    std::uint16_t edges = 0;  // the likeliest first
    std::uint16_t tried = 0;
    bool is_final = false;
  };

  // What the root knows of a move beyond its edge.
  struct Taste {
    float bias;
    bool is_trap_tested = false;
  };

  Army player() const { return position_.status().owners[position_.to_move()]; }
  float utility(const Chances& chances, Army player) const {
    const Army accomplice = task_.accomplices[player];
    return accomplice == player ? chances[player] : chances[player] + chances[accomplice];
  }
  // Turns a small difference from this chance into one of the logarithm of the odds.
  static float slope_at(float chance) { return 1 / (chance * (1 - chance) + 1e-4F); }
  std::span<Edge> edges_of(const Node& node) { return {&edges_[node.first_edge], node.edges}; }

  // For the position as it stands.
  int add_node() {
    task_.limits.count_node();
    const IndexedPosition::Status& status = position_.status();
    const bool is_final = status.is_over || status.quiet_moves >= kQuietMovesForDraw ||
                          (status.quiet_moves > 0 &&
                           std::ranges::binary_search(task_.earlier_positions, position_.key()));
    const Chances chances =
        is_final ? equal_chances(position_) : chances_in(Attacks(position_), task_.network);
    nodes_.push_back({.chances = chances, .estimate = chances, .is_final = is_final});
    return static_cast<int>(nodes_.size()) - 1;
  }

  static void normalise(std::span<Edge> edges, float temperature) {
    const float top = std::ranges::max(edges, {}, &Edge::prior).prior;
    float sum = 0;
    for (Edge& edge : edges) sum += edge.prior = std::exp((edge.prior - top) / temperature);
    for (Edge& edge : edges) edge.prior /= sum;
  }

  void expand(Node& node) {
    const Attacks attacks(position_);
    const MoveFeatures features(attacks);
    std::array<FastMove, kMaxMoves> moves;
    const std::size_t first = edges_.size();
    // Insertion keeps the likeliest few in order.
    for (const FastMove move : std::span(moves.data(), list_moves(position_, moves.data()))) {
      const Edge edge{move, static_cast<float>(task_.network.promise(features, move)), 0};
      if (edges_.size() - first < kMovesKept) {
        edges_.push_back(edge);
      } else if (edge.prior <= edges_.back().prior) {
        continue;
      }
      std::size_t place = edges_.size() - 1;
      for (; place > first && edges_[place - 1].prior < edge.prior; --place)
        edges_[place] = edges_[place - 1];
      edges_[place] = edge;
    }
    node.first_edge = first;
    node.edges = edges_.size() - first;
    normalise(edges_of(node), Network::kUnit);
  }

  // Every move is looked at once, and its score goes into its prior.
  void expand_root() {
    const Attacks attacks(position_);
    const MoveFeatures features(attacks);
    const Army mover = player();
    const auto count = static_cast<std::uint16_t>(task_.moves.size());
    nodes_.push_back({.visits = count, .edges = count, .tried = count});
    std::vector<Edge> by_promise;
    for (const auto [move, bias] : task_.moves) {
      by_promise.push_back({move, static_cast<float>(task_.network.promise(features, move)), 0});
      const ScopedMove made(position_, move);
      const int child = add_node();
      const int score = score_of_chance(utility(nodes_[child].chances, mover)) + bias;
      edges_.push_back({move, static_cast<float>(score) / kOddsScale, child});
      tastes_.push_back({static_cast<float>(bias) / kOddsScale});
    }
    normalise(edges_, kRootTemperature);
    normalise(by_promise, 1.5F * Network::kUnit);
    for (int i = 0; i < count; ++i) edges_[i].prior = (edges_[i].prior + by_promise[i].prior) / 2;
    back_up(nodes_[0], mover);
  }

  // Returns whether the move has just turned out to be a trap.
  bool test_for_trap(int edge) {
    if (std::exchange(tastes_[edge].is_trap_tested, true)) return false;
    const auto trap = king_trap_after(position_, edges_[edge].move);
    if (!trap || !(trap->takes_at_once || task_.avoids_traps) ||
        position_.status().owners[trap->by] == task_.accomplices[player()]) {
      return false;
    }
    tastes_[edge].bias -= trap->takes_at_once ? 4 * kCostOfATrap : kCostOfATrap;
    return true;
  }

  // PUCT: the move's worth so far, and a bonus that is large for a likely move with few visits.
  int select(int index, Army mover) {
    const Node& node = nodes_[index];
    const std::span<const Edge> edges = edges_of(node);
    const float level = utility(node.chances, mover);
    const float slope = slope_at(level);
    const float urge = kExploration * std::sqrt(static_cast<float>(node.visits));
    int best = node.tried;
    float best_worth = best < node.edges ? urge * edges[best].prior - kFirstPlayDoubt : -1e9F;
    for (int i = 0; i < node.tried; ++i) {
      const Node& child = nodes_[edges[i].child];
      const float worth = slope * (utility(child.chances, mover) - level) +
                          urge * edges[i].prior / static_cast<float>(1 + child.visits) +
                          (index == 0 ? tastes_[i].bias : 0);
      if (worth > best_worth) {
        best_worth = worth;
        best = i;
      }
    }
    return best;
  }

  // A mean over the visits, in which the moves that the player would not make hardly count.
  void back_up(Node& node, Army mover) {
    const std::span<const Edge> tried = edges_of(node).first(node.tried);
    float untried = 1;
    float best = 0;
    for (const Edge& edge : tried) {
      untried -= edge.prior;
      best = std::max(best, utility(nodes_[edge.child].chances, mover));
    }
    if (untried > 0.25F) best = std::max(best, utility(node.estimate, mover));
    const float strictness = slope_at(best) / kTolerance;
    Chances sum;
    float weights = 0;
    const auto add = [&](const Chances& chances, float visits) {
      const float loss = strictness * std::max(best - utility(chances, mover), 0.0F);
      const float weight = visits / (1 + loss * loss);
      weights += weight;
      for (const Army player : kArmies) sum[player] += weight * chances[player];
    };
    add(node.estimate, std::clamp(2 * untried, 0.0F, 1.0F));
    for (const Edge& edge : tried) add(nodes_[edge.child].chances, nodes_[edge.child].visits);
    for (const Army player : kArmies) node.chances[player] = sum[player] / weights;
  }

  // Goes down to a new node, and brings its chances back up.
  void visit(int index, int ply) {
    ++nodes_[index].visits;
    if (nodes_[index].is_final || ply >= kMostPlies) return task_.limits.count_node();
    if (nodes_[index].edges == 0) expand(nodes_[index]);
    const Army mover = player();
    const int choice = select(index, mover);
    const int edge = nodes_[index].first_edge + choice;
    if (index == 0 && nodes_[edges_[edge].child].visits >= kVisitsBeforeTrapTest)
      test_for_trap(edge);
    {
      const ScopedMove made(position_, edges_[edge].move);
      if (choice < nodes_[index].tried) {
        visit(edges_[edge].child, ply + 1);
      } else {
        edges_[edge].child = add_node();
        ++nodes_[index].tried;
      }
    }
    // The root has many moves, and its chances only set the scale.
    if (index != 0 || nodes_[0].visits % 8 == 0) back_up(nodes_[index], mover);
  }

  int best_root_edge() {
    const auto worth = [&](int edge) {
      const Node& child = nodes_[edges_[edge].child];
      const float doubt = child.is_final ? 0 : kDoubtOfOneVisit / std::sqrt(child.visits);
      return static_cast<float>(score_of_chance(utility(child.chances, player()))) / kOddsScale +
             tastes_[edge].bias - doubt;
    };
    int best = 0;
    do {
      float best_worth = worth(best);
      for (int edge = 0; edge < nodes_[0].edges; ++edge) {
        if (const float its = worth(edge); its > best_worth) {
          best_worth = its;
          best = edge;
        }
      }
    } while (test_for_trap(best));
    return best;
  }

  Finding finding() {
    Edge edge = edges_[best_root_edge()];
    const Node& first = nodes_[edge.child];
    Finding found{.score = score_of_chance(first.chances[player()]), .chances = first.chances};
    if (first.is_final && first.chances[player()] == 1) found.score = kWin - 1;
    for (found.line = {edge.move}; nodes_[edge.child].tried > 0; found.line.push_back(edge.move)) {
      const Node& node = nodes_[edge.child];
      edge = std::ranges::max(edges_of(node).first(node.tried), {},
                              [&](const Edge& next) { return nodes_[next.child].visits; });
    }
    found.depth = static_cast<int>(found.line.size());
    return found;
  }

  SearchTask& task_;
  IndexedPosition& position_;
  std::vector<Node> nodes_;  // the root is the first, and so are its edges
  std::vector<Edge> edges_;
  std::vector<Taste> tastes_;
};

}  // namespace

Finding search_tree(SearchTask& task) { return Tree(task).search(); }

}  // namespace sakkok
