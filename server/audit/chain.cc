#include "server/audit/chain.h"

#include "base/translate.h"

namespace sakkok::server {
namespace {

// Every kind of act is named here, so a new one does not compile until it is decided what it
// vouches for.
struct Voucher {
  Chain& chain;
  const db::RecordedAct& recorded;

  Chain::OfChampionship& championship() const { return chain.championships[recorded.championship]; }

  void operator()(
      const act::OneOf<act::ChampionshipCreated, act::ChampionshipChanged> auto& what) const {
    championship().settings = {recorded.number, what.settings};
  }
  void operator()(const act::ChampionshipRemoved&) const { championship().removed = true; }
  void operator()(const act::ChampionshipBroughtBack&) const { championship().removed = false; }
  void operator()(const act::SeasonCreated& what) const {
    chain.seasons[what.season] = api::Season{.season_id = what.season};
  }
  void operator()(const act::SeasonChanged& what) const {
    chain.seasons[what.season.season_id] = what.season;
  }
  void operator()(const act::SeasonRemoved& what) const { chain.seasons[what.season].reset(); }
  void operator()(const act::AccountsMerged& what) const {
    chain.merged_into[what.duplicate] = recorded.subject;
  }
  void operator()(const act::RoundStarted& what) const { championship().started.push_back(what); }
  void operator()(const act::RoundAnnulled& what) const {
    championship().annulled.insert(what.round);
  }
  void operator()(const act::TableMoved& what) const {
    championship().moved_tables[what.round][what.table] = what.over_the_board;
  }
  // The tables of a new draw are other tables.
  void operator()(const act::OneOf<act::RoundDrawn, act::RoundDiscarded> auto& what) const {
    championship().moved_tables.erase(what.round);
  }
  void operator()(const act::PointsDeducted& what) const {
    championship().deductions.push_back({.person = {recorded.subject},
                                         .points = what.points,
                                         .reason = recorded.reason,
                                         .arbiter = {recorded.actor},
                                         .made_time = recorded.time});
  }
  void operator()(const act::RulingMade& what) const {
    (chain.games[recorded.game].rulings[what.event] = what.ruling).reason = recorded.reason;
  }
  void operator()(const act::ResultSealed& what) const {
    chain.games[recorded.game].seals.push_back({recorded.number, what});
  }
  void operator()(const act::DisputeStep& what) const {
    chain.dispute_steps[{what.dispute, what.step}] = {recorded.text, recorded.game};
  }

  // No result rests on these, so their own hashes are all that is checked.
  void operator()(
      const act::OneOf<act::ClubChanged, act::AccountCreated, act::AccountChanged,
                       act::PasswordReset, act::AccountMadeAnonymous, act::ArbiterAppointed,
                       act::ArbiterDismissed, act::AnnouncementMade, act::PlayersAdded,
                       act::PlayersRemoved, act::RosterImported, act::EntryChanged,
                       act::SeatsSwapped, act::RoundPublished, act::RoundScheduled,
                       act::CheckInReopened, act::WaitExtended, act::WebChanged, act::MailChanged,
                       act::LinksMade, act::ResultReported, act::ResultConfirmed> auto&) const {}
};

}  // namespace

Chain Chain::read(db::Connection& db, const std::string& published_head) {
  constexpr int kActsAtOnce = 5000;
  Chain chain;
  std::string previous = db::kChainStart;
  bool has_had_head = published_head.empty() || published_head == previous;
  for (bool more = true; more;) {
    const std::vector<db::RecordedAct> acts = db::acts_after(db, chain.acts, kActsAtOnce);
    more = acts.size() == kActsAtOnce;
    for (const db::RecordedAct& recorded : acts) {
      if (recorded.number != ++chain.acts)
        throw Difference(tr("Act {} is missing from the chain.", chain.acts));
      if (db::act_hash(previous, recorded) != recorded.hash) {
        throw Difference(
            tr("Act {0} ({1}) has been changed.", recorded.number, recorded.text.kind));
      }
      previous = recorded.hash;
      has_had_head = has_had_head || previous == published_head;
      if (recorded.game != GameId{}) chain.games.try_emplace(recorded.game);
      std::visit(Voucher{chain, recorded}, act::from_text(recorded.text));
    }
  }
  if (!has_had_head) {
    throw Difference(
        tr("The chain has never had the published head. It has been rewritten or cut short, or the "
           "head is of another club."));
  }
  return chain;
}

}  // namespace sakkok::server
