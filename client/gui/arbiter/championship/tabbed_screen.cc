#include <algorithm>
#include <array>

#include "base/system/awake.h"
#include "client/core/directing/progress.h"
#include "client/core/exports/fetch.h"
#include "client/gui/arbiter/arbiter.h"
#include "client/gui/arbiter/championship/deserted_tables.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/live/projector.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/arbiter/web/web.h"
#include "client/gui/club/disputes/fair_play.h"
#include "client/gui/club/feed.h"
#include "documents/captions.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::gui {
namespace {

using StepKind = client::NextStep::Kind;

struct DirectingPageKind {
  std::string_view title;
  std::unique_ptr<DirectingTab> (*make)(OpenChampionship&, Box);
};

constexpr std::array<DirectingPageKind, 7> kDirectingPages{
    {{tr_later("Players"), players_tab},
     {tr_later("Rounds"), rounds_tab},
     {tr_later("Live boards"), boards_tab},
     {tr_later("Standings"), standings_tab},
     {tr_later("Crosstable"), crosstable_tab},
     {tr_later("Arbiters"), arbiters_tab},
     {tr_later("Ruling log"), log_tab}}};

// The first of those, to which the next step can lead.
enum class DirectingPage : std::size_t { Players, Rounds, Boards };

std::string start_button_text(const api::Championship& championship, int number) {
  for (const api::Round& round : client::all_rounds(championship)) {
    if (round.number != number) continue;
    if (round.stage == api::Stage::SemiFinal) return tr("Start the semi-finals…");
    if (round.stage == api::Stage::Final) return tr("Start the final…");
  }
  return tr("Start round {}…", shown_round(championship.shown_numbers, number));
}

std::string step_button_text(const client::NextStep& step, const api::Championship& championship) {
  if (championship.removed) return tr("Bring it back");
  switch (step.kind) {
    case StepKind::AddPlayers: return tr("Import a roster…");
    case StepKind::CheckIn: return tr("Check players in");
    case StepKind::StartRound: return start_button_text(championship, step.round);
    case StepKind::Watch: return tr("Watch the tables");
    case StepKind::EnterResults: return tr("Type in the results");
    default: return tr("Print or export…");
  }
}

std::vector<GameId> read_disputed_games(const Server& server, ChampionshipId id) {
  std::vector<GameId> games;
  for (const api::Dispute& dispute : server.read_all<api::rpc::ListDisputes>(
           {.championship_id = id, .undecided = true}, &api::ListDisputesResponse::disputes)) {
    games.push_back(dispute.game.game_id);
  }
  return games;
}

// One championship, for its arbiters: what to do next, and a tab for each side of the work.
class OpenChampionshipScreen final : public Screen {
 public:
  OpenChampionshipScreen(Club& club, Box box, ChampionshipId id,
                         std::shared_ptr<std::size_t> open_page)
      : page_(box.page()), directed_{.club = club, .id = id}, open_page_(std::move(open_page)) {
    build_heading();
    deserted_.emplace(directed_, page_);
    directed_.refusal = page_.banner("desk.refusal");
    build_tabs();
    page_.enable(false);
    feed_.emplace(
        club, directed_.refusal,
        Feed::Triggers{{api::NoticeKind::ChampionshipChanged, api::NoticeKind::DisputeChanged,
                        api::NoticeKind::Announcement, api::NoticeKind::AccountsChanged,
                        api::NoticeKind::TableDeserted, api::NoticeKind::GameChanged},
                       id});
    directed_.refresh = [this] { feed_->refresh(); };
    feed_->follow(
        [id](const Server& server) {
          return std::pair(client::fetch_record(server.connection(), id, server.options()),
                           read_disputed_games(server, id));
        },
        [this](auto reading) {
          std::tie(directed_.record, directed_.disputed_games) = std::move(reading);
          update();
        });
    directed_.tasks.every(Millis(500), [this] {
      for (std::size_t at = 0; at < pages_.size(); ++at)
        tabs_.tab(at).set_badge(pages_[at]->badge());
    });
  }

  std::string title() const override {
    return directed_.settings().name.empty() ? tr("Championship") : directed_.settings().name;
  }
  std::string help_topic() const override { return "arbiter"; }

  std::vector<Menu> menus() override {
    std::vector<Command> commands{
        {tr("&Next step") + "\tCtrl+N", [this] { take_next_step(); }},
        {tr("&Settings…"), [this] { edit_settings(directed_); }},
        {tr("&Announce…"), [this] { announce(); }},
        {tr("P&rojector") + "\tF5", [this] { open_projector(); }},
        {tr("P&hones…"), [this] { edit_phones(directed_); }},
        {tr("&Fair play"),
         [this] { open_fair_play(directed_.club, {.championship = directed_.id}); }},
        {tr("&Print or export…") + "\tCtrl+P", [this] { export_championship(directed_); }},
        {},
        {tr("Take players off the list…"), [this] { remove_players(directed_); }},
        {tr("Copy to a new championship…"), [this] { copy_championship(directed_); }},
        {tr("Remove the championship…"), [this] { remove_championship(directed_); }},
        {}};
    for (std::size_t at = 0; at < kDirectingPages.size(); ++at) {
      commands.push_back({fmt::format("{}\tCtrl+{}", tr(kDirectingPages[at].title), at + 1),
                          [this, at] { show(static_cast<DirectingPage>(at)); }});
    }
    for (Command& command : commands) {
      command.enabled = [this] { return directed_.championship().championship_id == directed_.id; };
    }
    return {{tr("&Directing"), std::move(commands)}};
  }

 private:
  void build_heading() {
    const Box top = page_.row();
    const Box names = top.column({.grow = 1, .gap = 2});
    name_ = names.title("");
    name_.name("desk.name");
    facts_ = names.note("");
    top.button("desk.settings", tr("Settings…"), [this] { edit_settings(directed_); });
    top.button("desk.announce", tr("Announce…"), [this] { announce(); });
    top.button("desk.projector", tr("Projector"), [this] { open_projector(); });
    top.button("desk.phones", tr("Phones…"), [this] { edit_phones(directed_); });
    top.button("desk.export", tr("Print or export…"), [this] { export_championship(directed_); });

    const Box step = page_.row({.height = 50, .padding = kGap});
    step.set_background(Colour::AccentTint);
    advice_ = step.paragraph("", Font::Strong);
    advice_.name("desk.advice");
    directed_.pc.emplace(directed_.club, step);
    step_button_ = step.primary_button("desk.next", "…", [this] { take_next_step(); });
  }

  void build_tabs() {
    tabs_ = page_.tabs("desk.tabs");
    for (const auto& [title, make] : kDirectingPages)
      pages_.push_back(make(directed_, tabs_.add(tr(title))));
    tabs_.select(*open_page_);
    tabs_.on_change([this] {
      follow_page();
      directed_.refusal.clear();
    });
  }

  void update() {
    page_.enable();
    name_.set(directed_.settings().name);
    facts_.set(settings_caption(directed_.settings()));
    step_ = client::next_step(directed_.championship(), directed_.club.info().time_zone);
    const bool is_appointed =
        std::ranges::any_of(directed_.championship().arbiters, [this](const api::Arbiter& arbiter) {
          return arbiter.person.account_id == directed_.club.me().account_id;
        });
    advice_.set(is_appointed || directed_.club.is_administrator()
                    ? step_.advice
                    : tr("You are not an arbiter of this championship, so you can only look. Its "
                         "chief arbiter or an administrator can appoint you."));
    if (directed_.championship().removed)
      advice_.set(tr("This championship is removed. It is in no list, season or rating."));
    step_button_.set_text(step_button_text(step_, directed_.championship()));
    directed_.pc->watch(step_.kind == StepKind::CheckIn || step_.kind == StepKind::StartRound);
    stay_awake_while_playing();
    follow_page();
    deserted_->update();
    for (const auto& page : pages_) page->update();
  }

  // Nobody may touch the arbiter's PC for a whole round, and it need not be the server's.
  void stay_awake_while_playing() {
    const bool by_correspondence =
        directed_.settings().game.time_control.kind == api::ClockKind::Correspondence;
    if (directed_.championship().state != api::ChampionshipState::Running || by_correspondence) {
      awake_.reset();
    } else if (!awake_) {
      awake_ = stay_awake(Awake::Machine, title());
    }
  }

  void show(DirectingPage page) {
    tabs_.select(raw(page));
    follow_page();
  }

  // The button is of no use if it only leads to the page that is shown.
  void follow_page() {
    *open_page_ = tabs_.selected();
    const bool is_there =
        (step_.kind == StepKind::CheckIn && *open_page_ == raw(DirectingPage::Players)) ||
        (step_.kind == StepKind::Watch && *open_page_ == raw(DirectingPage::Boards));
    step_button_.show(!is_there || directed_.championship().removed);
  }

  void announce() {
    directed_.if_allowed({.action = api::DeskAction::Direct},
                         [this] { announce_to_players(directed_); });
  }

  void take_next_step() {
    if (directed_.championship().removed)
      return directed_.change<api::rpc::RemoveChampionship>({.bring_back = true});
    switch (step_.kind) {
      case StepKind::AddPlayers:
        return directed_.if_allowed({.action = api::DeskAction::AddPlayers},
                                    [this] { import_roster(directed_); });
      case StepKind::CheckIn: return show(DirectingPage::Players);
      case StepKind::StartRound:
        show(DirectingPage::Rounds);
        return start_round(directed_, step_.round);
      case StepKind::Watch: return show(DirectingPage::Boards);
      case StepKind::EnterResults:
        show(DirectingPage::Rounds);
        return enter_missing_results(directed_, step_.round);
      case StepKind::Export: return export_championship(directed_);
    }
  }

  void open_projector() {
    projector_.emplace(directed_.club, directed_.id,
                       [this] { directed_.tasks.later([this] { projector_.reset(); }); });
  }

  Box page_;
  OpenChampionship directed_;
  std::shared_ptr<std::size_t> open_page_;
  Label name_;
  Label facts_;
  Label advice_;
  Button step_button_;
  Tabs tabs_;
  std::vector<std::unique_ptr<DirectingTab>> pages_;
  client::NextStep step_;
  std::optional<Feed> feed_;
  std::optional<DesertedTables> deserted_;
  std::optional<Projector> projector_;
  std::shared_ptr<void> awake_;
};

}  // namespace

void direct_championship(Club& club, ChampionshipId championship) {
  club.open<OpenChampionshipScreen>(fmt::format("desk/{}", raw(championship)), championship,
                                    std::make_shared<std::size_t>());
}

}  // namespace sakkok::gui
