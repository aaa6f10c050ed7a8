#pragma once

#include <variant>

#include "api/championships.h"
#include "api/results.h"
#include "engine/game/event.h"

// Every kind of act is a type. Its `kKind` has the words under which it is stored, and `details`
// lists its facts once, for writing and for reading (see details.h). Both are hashed, so neither
// changes after a release. A new kind uses `out.field` alone. No fact is a person's name.
namespace sakkok::act {

enum class InRulingLog : bool { No, Yes };

struct Kind {
  constexpr Kind(std::string_view stored_words, InRulingLog shown)
      : words(stored_words), in_ruling_log(shown) {}

  std::string_view words;
  InRulingLog in_ruling_log;
};

struct NoDetails {
  void details(auto&) {}
};

// The club and its members. The member is the act's subject.

struct ClubChanged {
  static constexpr Kind kKind{"club changed", InRulingLog::No};
  std::string time_zone;
  std::string public_address;
  void details(auto& out) {
    out.word(time_zone);
    out.rest(public_address);
  }
};
struct WebChanged {
  static constexpr Kind kKind{"web changed", InRulingLog::No};
  bool on = false;
  void details(auto& out) { out.field("on", on); }
};

struct MailChanged {
  static constexpr Kind kKind{"mail changed", InRulingLog::No};
  bool on = false;
  void details(auto& out) { out.field("on", on); }
};

struct SeasonCreated {
  static constexpr Kind kKind{"season created", InRulingLog::No};
  SeasonId season{};
  void details(auto& out) { out.field("season", season); }
};
struct SeasonChanged {
  static constexpr Kind kKind{"season changed", InRulingLog::No};
  api::Season season;
  void details(auto& out) { out.rest(season); }
};

struct SeasonRemoved {
  static constexpr Kind kKind{"season removed", InRulingLog::No};
  SeasonId season{};
  void details(auto& out) { out.field("season", season); }
};

struct AccountCreated {
  static constexpr Kind kKind{"account created", InRulingLog::No};
  api::Role role{};
  void details(auto& out) { out.word(role); }
};
struct AccountChanged {
  static constexpr Kind kKind{"account changed", InRulingLog::No};
  api::Role role{};
  bool disabled = false;
  void details(auto& out) {
    out.word(role);
    out.flag("disabled", disabled);
  }
};
struct PasswordReset : NoDetails {
  static constexpr Kind kKind{"password reset", InRulingLog::No};
};
struct AccountMadeAnonymous : NoDetails {
  static constexpr Kind kKind{"account made anonymous", InRulingLog::No};
};

// The subject is the member who is kept.
struct AccountsMerged {
  static constexpr Kind kKind{"accounts merged", InRulingLog::No};
  AccountId duplicate{};
  void details(auto& out) { out.field("duplicate", duplicate); }
};

// A championship and its entries.

struct Settings {
  api::ChampionshipSettings settings;
  void details(auto& out) { out.rest(settings); }
};
struct ChampionshipCreated : Settings {
  static constexpr Kind kKind{"championship created", InRulingLog::No};
};
struct ChampionshipChanged : Settings {
  static constexpr Kind kKind{"championship changed", InRulingLog::No};
};

struct ChampionshipRemoved : NoDetails {
  static constexpr Kind kKind{"championship removed", InRulingLog::No};
};
struct ChampionshipBroughtBack : NoDetails {
  static constexpr Kind kKind{"championship brought back", InRulingLog::No};
};

struct Office {
  bool chief = false;
  void details(auto& out) { out.flag("chief", chief); }
};
struct ArbiterAppointed : Office {
  static constexpr Kind kKind{"arbiter appointed", InRulingLog::No};
};
struct ArbiterDismissed : Office {
  static constexpr Kind kKind{"arbiter dismissed", InRulingLog::No};
};

struct AnnouncementMade : NoDetails {
  static constexpr Kind kKind{"announcement made", InRulingLog::No};
};
struct PlayersAdded {
  static constexpr Kind kKind{"players added", InRulingLog::No};
  std::vector<AccountId> players;
  void details(auto& out) { out.rest(players); }
};
struct PlayersRemoved {
  static constexpr Kind kKind{"players removed", InRulingLog::No};
  std::vector<AccountId> players;
  void details(auto& out) { out.field("player", players); }
};

struct RosterImported {
  static constexpr Kind kKind{"roster imported", InRulingLog::No};
  int rows = 0;
  void details(auto& out) { out.field("rows", rows); }
};
struct EntryChanged {
  static constexpr Kind kKind{"entry changed", InRulingLog::No};
  bool checked_in = false;
  bool withdrawn = false;
  std::vector<int> requested_byes;
  void details(auto& out) {
    out.field("checked_in", checked_in);
    out.field("withdrawn", withdrawn);
    out.field("bye", requested_byes);
  }
};
struct CheckInReopened : NoDetails {
  static constexpr Kind kKind{"check-in reopened", InRulingLog::No};
};

struct LinksMade {
  static constexpr Kind kKind{"links made", InRulingLog::No};
  int links = 0;
  void details(auto& out) { out.field("links", links); }
};

struct PointsDeducted {
  static constexpr Kind kKind{"points deducted", InRulingLog::Yes};
  double points = 0;
  void details(auto& out) { out.field("points", points); }
};

// Rounds.

struct Seating {
  int round = 0;
  int stage = 0;  // api::Stage
  // "tables=3,8,1,5;2,7,c1,4 bye=6 requested=9". It is only ever compared as a whole.
  std::string places;
  void details(auto& out) {
    out.field("round", round);
    out.field("stage", stage);
    out.rest(places);
  }
  bool operator==(const Seating&) const = default;
};
struct RoundDrawn : Seating {
  static constexpr Kind kKind{"round drawn", InRulingLog::No};
};
struct SeatsSwapped : Seating {
  static constexpr Kind kKind{"seats swapped", InRulingLog::No};
};
struct RoundPublished : Seating {
  static constexpr Kind kKind{"round published", InRulingLog::No};
};
struct RoundStarted : Seating {
  static constexpr Kind kKind{"round started", InRulingLog::No};
};

struct RoundScheduled {
  static constexpr Kind kKind{"round scheduled", InRulingLog::No};
  api::Appointment appointment;
  void details(auto& out) { out.rest(appointment); }
};
struct RoundDiscarded {
  static constexpr Kind kKind{"round discarded", InRulingLog::No};
  int round = 0;
  void details(auto& out) { out.field("round", round); }
};
struct RoundAnnulled {
  static constexpr Kind kKind{"round annulled", InRulingLog::Yes};
  int round = 0;
  void details(auto& out) { out.field("round", round); }
};

struct TableMoved {
  static constexpr Kind kKind{"table moved", InRulingLog::No};
  int round = 0;
  int table = 0;
  bool over_the_board = false;
  void details(auto& out) {
    out.field("round", round);
    out.field("table", table);
    out.field("over_the_board", over_the_board);
  }
};

struct WaitExtended {
  static constexpr Kind kKind{"wait extended", InRulingLog::No};
  int round = 0;
  int table = 0;
  int seconds = 0;
  void details(auto& out) {
    out.field("round", round);
    out.field("table", table);
    out.field("seconds", seconds);
  }
};

// Games.

struct RulingMade {
  static constexpr Kind kKind{"ruling", InRulingLog::Yes};
  int event = 0;
  Ruling ruling;  // without its reason, which is the act's
  void details(auto& out) {
    out.field("event", event);
    out.rest(ruling);
  }
};
// Through a personal link. Its actor is the player.
struct ResultReported {
  static constexpr Kind kKind{"result reported", InRulingLog::No};
  std::vector<int> places;
  void details(auto& out) { out.field("place", places); }
};

// Its actor has confirmed what its subject has reported.
struct ResultConfirmed {
  static constexpr Kind kKind{"result confirmed", InRulingLog::Yes};
  std::vector<int> places;
  void details(auto& out) { out.field("place", places); }
};

// It ties the game's own chain into the club's.
struct ResultSealed {
  static constexpr Kind kKind{"game result", InRulingLog::No};
  int events = 0;
  std::string head;
  void details(auto& out) {
    out.field("events", events);
    out.field("head", head);
  }
};

// Disputes. An act holds its step's hash, and none of its words.

struct DisputeStep {
  DisputeId dispute{};
  int step = 0;  // from 1
  std::string hash;
  void details(auto& out) {
    out.field("dispute", dispute);
    out.field("step", step);
    out.field("hash", hash);
  }
};
struct DisputeOpened : DisputeStep {
  static constexpr Kind kKind{"dispute opened", InRulingLog::No};
};
struct DisputeStated : DisputeStep {
  static constexpr Kind kKind{"dispute stated", InRulingLog::No};
};
struct DisputeTaken : DisputeStep {
  static constexpr Kind kKind{"dispute taken", InRulingLog::No};
};
struct DisputeGivenBack : DisputeStep {
  static constexpr Kind kKind{"dispute given back", InRulingLog::No};
};
struct DisputeUnanswered : DisputeStep {
  static constexpr Kind kKind{"dispute unanswered", InRulingLog::No};
};
struct DisputeWithdrawn : DisputeStep {
  static constexpr Kind kKind{"dispute withdrawn", InRulingLog::No};
};
struct DisputeDecided : DisputeStep {
  static constexpr Kind kKind{"dispute decided", InRulingLog::Yes};
};
struct DisputeAppealed : DisputeStep {
  static constexpr Kind kKind{"dispute appealed", InRulingLog::Yes};
};

// Only these can be recorded.
using Any = std::variant<
    ClubChanged, SeasonCreated, AccountCreated, AccountChanged, PasswordReset, AccountMadeAnonymous,
    ChampionshipCreated, ChampionshipChanged, ArbiterAppointed, ArbiterDismissed, AnnouncementMade,
    PlayersAdded, RosterImported, EntryChanged, PointsDeducted, RoundDrawn, SeatsSwapped,
    RoundPublished, RoundStarted, RoundScheduled, RoundDiscarded, RoundAnnulled, RulingMade,
    ResultSealed, DisputeOpened, DisputeStated, DisputeTaken, DisputeGivenBack, DisputeUnanswered,
    DisputeWithdrawn, DisputeDecided, DisputeAppealed, SeasonChanged, SeasonRemoved, AccountsMerged,
    ChampionshipRemoved, ChampionshipBroughtBack, CheckInReopened, TableMoved, WaitExtended,
    WebChanged, MailChanged, LinksMade, ResultReported, ResultConfirmed, PlayersRemoved>;

template <typename Act, typename... Kinds>
concept OneOf = (std::same_as<Act, Kinds> || ...);

}  // namespace sakkok::act
