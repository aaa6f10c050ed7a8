#include <algorithm>

#include "client/core/views/dispute_view.h"
#include "client/core/views/game_captions.h"
#include "client/gui/club/disputes/disputes.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {
namespace {

// The queue, the oldest first, and then the newest of the closed cases.
std::vector<api::Dispute> read_disputes(const Server& server) {
  std::vector<api::Dispute> all = server.read_all<api::rpc::ListDisputes>(
      {.undecided = true}, &api::ListDisputesResponse::disputes);
  for (api::Dispute& dispute : server.call<api::rpc::ListDisputes>().disputes) {
    if (!client::is_undecided(dispute)) all.push_back(std::move(dispute));
  }
  return all;
}

class DisputesScreen final : public Screen {
 public:
  DisputesScreen(Club& club, Box box) : club_(club) {
    const Box page = box.page();
    page.title(title());
    feed_.emplace(
        club, page.banner("disputes.error"),
        Feed::Triggers{{api::NoticeKind::DisputeChanged, api::NoticeKind::ChampionshipChanged}});
    table_ = page.card({}, kGrow).table("disputes", {{tr("Opened"), 165},
                                                     {tr("Kind"), 100},
                                                     {tr_in("played", "Game"), 250},
                                                     {tr("Player"), 150},
                                                     {tr("Reason")},
                                                     {tr("State"), 190}});
    table_.set_empty_text(club.is_arbiter()
                              ? tr("No dispute has been raised. A new one comes with a sound.")
                              : tr("You have no disputes. At the board you can call the arbiter, "
                                   "or protest a finished game."));
    const auto open = [this](std::size_t row) { open_case(club_, disputes_.at(row).dispute_id); };
    table_.on_click_or_open(open);
    feed_->follow(read_disputes,
                  [this](std::vector<api::Dispute> found) { show(std::move(found)); });
  }

  std::string title() const override { return tr("Disputes"); }
  std::string help_topic() const override { return "disputes"; }

 private:
  void show(std::vector<api::Dispute> found) {
    disputes_ = std::move(found);
    std::vector<Row> rows;
    for (const api::Dispute& dispute : disputes_) {
      const std::string& reason = dispute.claim.text;
      rows.push_back(
          {{club_.local_time(dispute.claim.made_time), client::dispute_kind_caption(dispute),
            occasion_caption(dispute.game), dispute.claim.author.name,
            reason.substr(0, reason.find('\n')), client::dispute_state_caption(dispute)},
           client::is_undecided(dispute) ? Colour::Text : Colour::Muted,
           client::needs_attention(dispute, club_.me())});
    }
    table_.set_rows(std::move(rows));
  }

  Club& club_;
  std::vector<api::Dispute> disputes_;
  Table table_;
  std::optional<Feed> feed_;
};

}  // namespace

ScreenFactory disputes_screen(Club& club) { return club.factory<DisputesScreen>(); }

}  // namespace sakkok::gui
