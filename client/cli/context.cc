#include "client/cli/context.h"

#include "api/championships.h"
#include "api/results.h"
#include "base/unicode/text.h"
#include "client/core/session/paging.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::cli {
namespace {

constexpr Millis kDefaultPatience = std::chrono::seconds(5);
constexpr int kDefaultLimit = 50;

bool is_id(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

// The one item of that name. `describe` gives an item's id and name.
template <typename Item, typename Describe>
Item only_one_named(const std::string& name, std::vector<Item> items, Describe describe,
                    const std::string& none) {
  std::erase_if(
      items, [&](const Item& item) { return fold_case(describe(item).second) != fold_case(name); });
  if (items.empty()) throw Error(Cause::NotFound, none);
  if (items.size() == 1) return items.front();
  std::string ids;
  for (const Item& item : items) {
    ids += (ids.empty() ? "" : ", ") + std::to_string(raw(describe(item).first));
  }
  throw Error(Cause::BadInput,
              tr("More than one is called {0}. Give its number instead: {1}.", name, ids));
}

// The number comes first, as scripts rely on it. But a season's name is often a year.
template <typename Item, typename Describe>
Item numbered_or_named(const std::string& word, std::vector<Item> items, Describe describe,
                       const std::string& none) {
  for (const Item& item : items) {
    if (std::to_string(raw(describe(item).first)) == word) return item;
  }
  return only_one_named(word, std::move(items), describe, none);
}

}  // namespace

Context::~Context() {
  try {
    if (connection_ && connection_->invitation() != saved_server_)
      client::save_addresses(connection_->invitation());
  } catch (const Error&) {
    // The next command searches again.
  }
}

client::ConnectionOptions Context::connection_options() const {
  return {.patience = find<Millis>("--wait").value_or(kDefaultPatience)};
}

client::SavedLogin Context::saved_login() {
  if (std::optional<client::SavedLogin> saved = client::load_login()) return std::move(*saved);
  throw Error(Cause::NotLoggedIn, tr("No server is chosen yet. Run: sakkctl connect INVITATION"));
}

client::Connection& Context::connection() {
  if (!connection_) {
    const client::SavedLogin saved = saved_login();
    if (saved.token.empty()) {
      throw Error(Cause::NotLoggedIn, tr("Nobody is logged in. Run: sakkctl login LOGIN"));
    }
    connection_ = std::make_unique<client::Connection>(saved.server, connection_options());
    connection_->set_token(saved.token);
    saved_server_ = saved.server;
  }
  return *connection_;
}

ChampionshipId Context::championship(bool removed) {
  const std::string word = text("CHAMPIONSHIP");
  return numbered_or_named(
             word,
             client::read_all<rpc::ListChampionships>(
                 connection(), {.removed = removed},
                 &api::ListChampionshipsResponse::championships),
             [](const auto& one) { return std::pair(one.championship_id, one.settings.name); },
             removed ? tr("No removed championship is called {}.", word)
                     : tr("There is no championship called {}.", word))
      .championship_id;
}

int Context::round() {
  const int number = get<int>("ROUND");
  const api::Championship whole = call<rpc::GetChampionship>({championship()});
  const auto found = std::ranges::find(whole.rounds, number, &api::Round::number);
  if (found == whole.rounds.end() || found->state != api::RoundState::Annulled) return number;
  return serial_round(whole.shown_numbers, found->shown_number);
}

SeasonId Context::season(std::string_view parameter) {
  const std::string word = text(parameter);
  if (word == "0") return {};
  return numbered_or_named(
             word, call<rpc::ListSeasons>().seasons,
             [](const auto& one) { return std::pair(one.season_id, one.name); },
             tr("There is no season called {}.", word))
      .season_id;
}

AccountId Context::player(std::string_view parameter) {
  return has(parameter) ? find_account(text(parameter)).account_id : AccountId{};
}

api::Person Context::occupant(const std::string& word) {
  constexpr std::string_view kComputer = "computer:";
  if (!word.starts_with(kComputer)) return {.account_id = find_account(word).account_id};
  return {.computer_level = read_value<int>(kComputer, word.substr(kComputer.size()))};
}

api::Account Context::find_account(const std::string& word) {
  // To the server, no login and the number 0 both mean the caller.
  if (word.find_first_not_of("0 ") == std::string::npos)
    refuse_value("PLAYER", word, tr("a login"));
  try {
    return call<rpc::GetAccount>({.login = word});
  } catch (const Error& error) {
    if (error.cause() != Cause::NotFound) throw;
  }
  if (is_id(word)) {
    return call<rpc::GetAccount>(
        {.account_id = AccountId{read_value<std::int64_t>("PLAYER", word)}});
  }
  return only_one_named(
      word,
      client::read_all<rpc::ListAccounts>(connection(), {.search = word},
                                          &api::ListAccountsResponse::accounts),
      [](const auto& one) { return std::pair(one.account_id, one.name); },
      tr("No member has the login or name {}.", word));
}

int Context::limit() const {
  const int limit = find<int>("--limit").value_or(kDefaultLimit);
  if (limit < 1) refuse_value("--limit", text("--limit"), "1, 2, 3…");
  return limit;
}

const api::ClubInfo& Context::club() {
  if (!club_) club_ = call<rpc::GetClub>();
  return *club_;
}

std::optional<WallTime> Context::time(std::string_view parameter) {
  if (!has(parameter)) return std::nullopt;
  const LocalTime local = parse_local_time(text(parameter), club().time_zone);
  if (local.change != ClockChange::None) remark(explain_clock_change(local, club().time_zone));
  return local.time;
}

std::string Context::time_text(std::optional<WallTime> time) {
  return time ? format_local_time(*time, club().time_zone) : "";
}

}  // namespace sakkok::cli
