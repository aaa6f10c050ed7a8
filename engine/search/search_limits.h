#pragma once

#include <cstdint>
#include <functional>

namespace sakkok {

// Counts the positions that a search looks at, and says when it must end.
class SearchLimits {
 public:
  SearchLimits(std::int64_t max_nodes, std::function<bool()> should_stop)
      : max_nodes_(max_nodes), should_stop_(std::move(should_stop)) {}

  void count_node() {
    is_reached_ |= ++nodes_ >= max_nodes_;
    if (is_in_force_ && nodes_ % kNodesBetweenQuestions == 0 && should_stop_ && !is_reached_)
      is_reached_ = should_stop_();
  }
  // However low the limit and however late the start, a search first looks at every move once.
  void come_into_force() { is_in_force_ = true; }

  bool are_reached() const { return is_in_force_ && is_reached_; }
  std::int64_t nodes() const { return nodes_; }
  std::int64_t max_nodes() const { return max_nodes_; }

 private:
  static constexpr int kNodesBetweenQuestions = 32;

  std::int64_t max_nodes_;
  std::function<bool()> should_stop_;
  std::int64_t nodes_ = 0;
  bool is_in_force_ = false;
  bool is_reached_ = false;
};

}  // namespace sakkok
