#include "server/championships/merge_plan.h"

#include <algorithm>
#include <set>

#include "base/translate.h"
#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/entry_store.h"
#include "db/stores/game_list_store.h"
#include "server/accounts/details.h"
#include "server/accounts/rules.h"
#include "server/championships/pairs.h"

namespace sakkok::server {
namespace {

// The two usually have one name.
std::string named_with_login(const api::Account& member) {
  return fmt::format("{} ({})", member.name, member.login);
}

api::Entry joined_entry(api::Entry kept, const api::Entry& duplicate) {
  if (!kept.rating) kept.rating = duplicate.rating;
  if (kept.apart.empty()) kept.apart = duplicate.apart;
  // What was asked for an entry that has been withdrawn no longer holds.
  if (kept.withdrawn && !duplicate.withdrawn) {
    kept.checked_in = duplicate.checked_in;
    kept.requested_byes = duplicate.requested_byes;
  } else if (!duplicate.withdrawn) {
    kept.checked_in = kept.checked_in || duplicate.checked_in;
    std::set<int> byes(kept.requested_byes.begin(), kept.requested_byes.end());
    byes.insert(duplicate.requested_byes.begin(), duplicate.requested_byes.end());
    kept.requested_byes.assign(byes.begin(), byes.end());
  }
  kept.withdrawn = kept.withdrawn && duplicate.withdrawn;
  return kept;
}

class MergePlanner {
 public:
  MergePlanner(db::Connection& db, const db::Merger& merger)
      : db_(db),
        merger_(merger),
        kept_(changeable_account(db, merger.kept)),
        duplicate_(changeable_account(db, merger.duplicate)) {}

  MergePlan plan(const Caller& caller) {
    check_accounts(caller);
    check_sittings();
    check_not_in_play();
    join_details();
    join_championships();
    return std::move(plan_);
  }

 private:
  void note(std::string sentence) { plan_.answer.notes.push_back(std::move(sentence)); }

  void check_accounts(const Caller& caller) const {
    if (merger_.kept == merger_.duplicate)
      throw Error(Cause::BadInput, tr("A member cannot be merged with himself."));
    if (!caller.is_administrator() &&
        (duplicate_.has_password || duplicate_.role != api::Role::Player)) {
      throw Error(Cause::Forbidden,
                  tr("Only an administrator may merge {}. An arbiter may merge a player who has no "
                     "password yet.",
                     named_with_login(duplicate_)));
    }
    if (merger_.duplicate == caller.id) {
      throw Error(Cause::WrongState,
                  tr("You would lose the account that you are logged in with. Keep that one."));
    }
    if (kept_.disabled && !duplicate_.disabled) {
      throw Error(Cause::WrongState,
                  tr("The account of {} is disabled. Enable it first, or keep the other one.",
                     named_with_login(kept_)));
    }
  }

  void check_sittings() {
    // A round, or a friendly game.
    const auto occasion = [](const db::Sitting& sitting) {
      const bool is_friendly = sitting.championship == ChampionshipId{};
      return std::pair(sitting.championship, is_friendly ? raw(sitting.game) : sitting.round);
    };
    std::map<std::pair<ChampionshipId, std::int64_t>, db::Sitting> kept_sittings;
    for (const db::Sitting& sitting : db::sittings(db_, merger_.kept))
      kept_sittings.emplace(occasion(sitting), sitting);
    for (const db::Sitting& sitting : db::sittings(db_, merger_.duplicate)) {
      if (const auto same = kept_sittings.find(occasion(sitting)); same != kept_sittings.end())
        throw Error(Cause::WrongState, clash_sentence(same->second, sitting));
      if (sitting.game != GameId{}) ++plan_.answer.games;
    }
  }

  std::string clash_sentence(const db::Sitting& first, const db::Sitting& second) const {
    const std::string one = named_with_login(kept_);
    const std::string other = named_with_login(duplicate_);
    if (first.championship == ChampionshipId{}) {
      return tr("{0} and {1} cannot be merged: both sat in the friendly game {2}.", one, other,
                raw(first.game));
    }
    const std::string event = db::championship_settings(db_, first.championship).name;
    const int round = round_header(db_, first.championship, first.round).shown_number;
    if (first.game == GameId{} || second.game == GameId{}) {
      return tr(
          "{0} and {1} cannot be merged yet: both are drawn in round {2} of {3}, at tables {4} and "
          "{5}. Discard that draw first.",
          one, other, round, event, first.table, second.table);
    }
    if (first.game == second.game) {
      return tr(
          "{0} and {1} cannot be merged: both sat in round {2} of {3}, in game {4} at table {5}.",
          one, other, round, event, raw(first.game), first.table);
    }
    return tr(
        "{0} and {1} cannot be merged: both sat in round {2} of {3}, in game {4} at table {5} and "
        "in game {6} at table {7}.",
        one, other, round, event, raw(first.game), first.table, raw(second.game), second.table);
  }

  // The merge logs the duplicate out, which must not cost him his clock.
  void check_not_in_play() const {
    for (const api::GameSummary& game :
         db::game_summaries(db_, db::games_in_play(db_, merger_.duplicate))) {
      if (game.settings.time_control.kind == api::ClockKind::Correspondence) continue;
      throw Error(Cause::WrongState,
                  tr("{0} is playing game {1} now, and would be logged out. Merge after the game.",
                     named_with_login(duplicate_), raw(game.game_id)));
    }
  }

  void join_details() {
    api::Account& joined = plan_.answer.account = kept_;
    plan_.role_before = kept_.role;
    if (joined.club.empty()) joined.club = duplicate_.club;
    joined.details = completed(kept_.details, duplicate_.details);
    const api::MemberDetails other_way = completed(duplicate_.details, kept_.details);
    if (other_way.birth_year != joined.details.birth_year) {
      note(tr("Their years of birth differ: {0} stays, and {1} is dropped.",
              joined.details.birth_year, other_way.birth_year));
    }
    if (other_way.sex != joined.details.sex)
      note(tr("One is listed as female, the other as male."));
    if (fold_case(other_way.mail) != fold_case(joined.details.mail)) {
      note(tr("Their mail addresses differ: {0} stays, and {1} is dropped.", joined.details.mail,
              other_way.mail));
    }
    // A role that was taken out of use by disabling its account does not come back.
    if (duplicate_.role > kept_.role && !duplicate_.disabled) {
      joined.role = duplicate_.role;
      note(joined.role == api::Role::Administrator ? tr("{} becomes an administrator.", kept_.name)
                                                   : tr("{} becomes an arbiter.", kept_.name));
    }
    if (duplicate_.has_password && !kept_.has_password) {
      note(
          tr("The login {0} stops working, and {1} has no password yet. Give the member a new "
             "login slip, or keep the other account.",
             duplicate_.login, kept_.login));
    }
  }

  void join_championships() {
    const std::vector<ChampionshipId> entered = db::championships_entered(db_, merger_.duplicate);
    const std::vector<ChampionshipId> own = db::championships_entered(db_, merger_.kept);
    plan_.answer.championships = static_cast<int>(entered.size());
    for (const ChampionshipId id : entered) {
      if (std::ranges::binary_search(own, id)) {
        join_entries(ChampionshipOutline::load(db_, id));
      } else if (duplicate_.disabled && !kept_.disabled) {
        stay_withdrawn(ChampionshipOutline::load(db_, id));
      }
    }
    if (const int byes = db::count_spare_byes(db_, merger_); byes > 0) {
      note(tr("Byes that are dropped, because both have a place in that round: {}.", byes));
    }
    std::ranges::set_union(entered, db::championships_directed(db_, merger_.duplicate),
                           std::back_inserter(plan_.championships));
  }

  // A disabled member counts as withdrawn. The merge must not put him into the next draw.
  void stay_withdrawn(const ChampionshipOutline& championship) {
    if (championship.state() == api::ChampionshipState::Finished) return;
    api::Entry entry = entry_of(db_, championship, merger_.duplicate);
    entry.person = db::person_of(kept_);
    plan_.joined_entries[championship.id] = std::move(entry);
  }

  void join_entries(const ChampionshipOutline& championship) {
    const api::Entry kept = entry_of(db_, championship, merger_.kept);
    const api::Entry duplicate = entry_of(db_, championship, merger_.duplicate);
    api::Entry joined = joined_entry(kept, duplicate);
    note(tr("Both are entered in {}. The two entries become one.", championship.settings.name));
    joined.pair = joined_pair(championship, kept, duplicate);
    plan_.joined_entries[championship.id] = std::move(joined);
  }

  // A side that has been drawn cannot change, so its label prevails.
  std::string joined_pair(const ChampionshipOutline& championship, const api::Entry& kept,
                          const api::Entry& duplicate) {
    const auto partner_in = [&](const api::Entry& entry) {
      std::vector<AccountId> side = side_of(db_, championship, entry);
      std::erase(side, merger_.kept);
      std::erase(side, merger_.duplicate);
      return side.empty() ? AccountId{} : side.front();
    };
    const AccountId own_partner = partner_in(kept);
    const AccountId other_partner = partner_in(duplicate);
    if (own_partner == other_partner) return kept.pair.empty() ? duplicate.pair : kept.pair;

    const bool is_kept_drawn = db::was_drawn(db_, championship.id, merger_.kept);
    const bool is_duplicate_drawn = db::was_drawn(db_, championship.id, merger_.duplicate);
    if (is_kept_drawn && is_duplicate_drawn) {
      throw Error(
          Cause::WrongState,
          tr("{0} and {1} cannot be merged: they were drawn in different pairs of {2}.",
             named_with_login(kept_), named_with_login(duplicate_), championship.settings.name));
    }
    const bool takes_other = is_duplicate_drawn || (!is_kept_drawn && own_partner == AccountId{});
    if (const AccountId left = takes_other ? own_partner : other_partner; left != AccountId{}) {
      note(tr("{0} is left without a partner in {1}.", db::account(db_, left).name,
              championship.settings.name));
    }
    return takes_other ? duplicate.pair : kept.pair;
  }

  db::Connection& db_;
  db::Merger merger_;
  api::Account kept_;
  api::Account duplicate_;
  MergePlan plan_;
};

}  // namespace

MergePlan MergePlan::of(db::Connection& db, const Caller& caller, const db::Merger& merger) {
  return MergePlanner(db, merger).plan(caller);
}

}  // namespace sakkok::server
