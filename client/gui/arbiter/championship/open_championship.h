#pragma once

#include <memory>
#include <optional>

#include "client/gui/arbiter/pc/pc_check.h"
#include "client/gui/club/club.h"
#include "documents/reports.h"

namespace sakkok::gui {

// What the tabs and dialogs of one championship share.
struct OpenChampionship {
  Club& club;
  ChampionshipId id;
  // Replaced whenever it changes on the server, also while a dialog is open: copy, never point.
  ChampionshipData record;
  std::vector<GameId> disputed_games;
  Banner refusal;
  Action refresh;
  Tasks tasks;
  std::optional<PcFaults> pc;

  const api::Championship& championship() const { return record.championship; }
  const api::ChampionshipSettings& settings() const { return record.championship.settings; }

  std::optional<double> points_of(AccountId player) const {
    for (const api::StandingsRow& row : record.standings.rows) {
      if (row.person.account_id == player) return row.points.value;
    }
    return std::nullopt;
  }

  // Opens a form, unless the server would refuse what it asks for.
  void if_allowed(api::CheckActionRequest action, const Action& open_form) {
    action.championship_id = id;
    refusal.clear();
    club.call<api::rpc::CheckAction>(
        tasks, action,
        [open_form](const api::Done&) {
          // A double click asks twice.
          if (!Dialog::any_open()) open_form();
        },
        refusal.error_handler());
  }

  // Both fill in the championship's id.
  template <typename Rpc>
  void change(typename Rpc::Request request) {
    request.championship_id = id;
    refusal.clear();
    club.call<Rpc>(
        tasks, request, [this](const auto&) { refresh(); }, refusal.error_handler());
  }

  template <typename Rpc>
  void submit(Dialog& dialog, typename Rpc::Request request) {
    request.championship_id = id;
    refusal.clear();
    club.submit<Rpc>(dialog, request, [this](const auto&) { refresh(); });
  }
};

class DirectingTab {
 public:
  virtual ~DirectingTab() = default;
  // The championship's record has changed.
  virtual void update() = 0;
  virtual int badge() const { return 0; }
};

std::unique_ptr<DirectingTab> players_tab(OpenChampionship& directed, Box box);
std::unique_ptr<DirectingTab> rounds_tab(OpenChampionship& directed, Box box);
std::unique_ptr<DirectingTab> boards_tab(OpenChampionship& directed, Box box);
std::unique_ptr<DirectingTab> standings_tab(OpenChampionship& directed, Box box);
std::unique_ptr<DirectingTab> crosstable_tab(OpenChampionship& directed, Box box);
std::unique_ptr<DirectingTab> arbiters_tab(OpenChampionship& directed, Box box);
std::unique_ptr<DirectingTab> log_tab(OpenChampionship& directed, Box box);

}  // namespace sakkok::gui
