#include "client/core/views/lobby_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/translate.h"
#include "client/core/views/game_captions.h"
#include "documents/captions.h"

namespace sakkok::client {
namespace {

using TableNews = TableWatch::News;

std::string invitation_caption(const api::FriendlyTable& table) {
  return table.earlier_game_id != GameId{} ? tr("{} offers a rematch.", table.host.name)
                                           : tr("{0} invites you to a game: {1}.", table.host.name,
                                                terms_caption(table.settings));
}

void add_refusals(const api::FriendlyTable& before, const api::FriendlyTable& table,
                  std::vector<TableNews>& news) {
  for (const api::FriendlySeat& seat : table.seats) {
    if (!seat.declined_by || before.seats.at(index_of(seat.army)).declined_by) continue;
    news.push_back({TableNews::Kind::Declined, table,
                    tr("{} has declined your invitation.", seat.declined_by->name)});
    if (has_partners(table.settings.variant) &&
        table.seats.at(index_of(partner_of(seat.army))).declined_by == seat.declined_by)
      return;
  }
}

}  // namespace

TableRole role_at(const api::FriendlyTable& table, AccountId member) {
  if (table.host.account_id == member) return TableRole::Host;
  TableRole role = TableRole::None;
  for (const api::FriendlySeat& seat : table.seats) {
    if (seat.person.account_id != member) continue;
    if (!seat.accepted) return TableRole::Invited;
    role = TableRole::Seated;
  }
  return role;
}

bool is_free_seat(const api::FriendlySeat& seat) { return seat.person == api::Person{}; }

std::string seat_caption(const api::FriendlySeat& seat) {
  if (seat.declined_by) return tr("Free seat ({} has declined)", seat.declined_by->name);
  if (is_free_seat(seat)) return tr("Free seat");
  const std::string name = person_caption(seat.person);
  return seat.accepted ? name : tr("{} (invited)", name);
}

std::string table_terms_caption(const api::FriendlyTable& table) {
  return (table.earlier_game_id != GameId{} ? tr("Rematch") + " · " : "") +
         terms_caption(table.settings) + (table.random_seats ? " · " + tr("random seats") : "");
}

std::string waiting_caption(const api::FriendlyTable& table, AccountId reader) {
  if (role_at(table, reader) == TableRole::Invited) return invitation_caption(table);
  std::vector<std::string> awaited;
  for (const api::FriendlySeat& seat : table.seats) {
    const bool is_named = seat.army >= Army::Green &&
                          table.seats.at(index_of(partner_of(seat.army))).person == seat.person;
    if (!is_free_seat(seat) && !seat.accepted && !is_named) awaited.push_back(seat.person.name);
  }
  std::vector<std::string> sentences;
  if (!awaited.empty())
    sentences.push_back(tr("Yet to answer: {}.", fmt::to_string(fmt::join(awaited, ", "))));
  if (const auto count = std::ranges::count_if(table.seats, is_free_seat); count > 0)
    sentences.push_back(tr_count("{} seat is free.", "{} seats are free.", count));
  return fmt::to_string(fmt::join(sentences, " "));
}

void sort_tables(std::vector<api::FriendlyTable>& tables, AccountId reader) {
  std::ranges::stable_sort(tables, {}, [reader](const api::FriendlyTable& table) {
    const TableRole role = role_at(table, reader);
    if (role != TableRole::None) return role == TableRole::Invited ? 0 : 1;
    return std::ranges::any_of(table.seats, is_free_seat) ? 2 : 3;
  });
}

std::vector<TableNews> TableWatch::update(const std::vector<api::FriendlyTable>& tables,
                                          AccountId member) {
  std::vector<News> news;
  std::map<std::int64_t, api::FriendlyTable> earlier = std::exchange(known_, {});
  invitations_ = 0;
  for (const api::FriendlyTable& table : tables) {
    const auto before = earlier.extract(table.table_id);
    if (table.game_id != GameId{}) {
      if (before) {
        news.push_back({News::Kind::Started, table,
                        tr("The game at the table of {} has begun.", table.host.name)});
      }
      continue;
    }
    known_[table.table_id] = table;
    const TableRole role = role_at(table, member);
    if (role == TableRole::Host && before) add_refusals(before.mapped(), table, news);
    if (role != TableRole::Invited) continue;
    ++invitations_;
    if (!before || role_at(before.mapped(), member) != role)
      news.push_back({News::Kind::Invited, table, invitation_caption(table)});
  }
  for (const auto& [id, table] : earlier) {
    news.push_back({News::Kind::Gone, table,
                    role_at(table, member) == TableRole::Host
                        ? tr("Your table has been closed.")
                        : tr("You no longer have a seat at the table of {}.", table.host.name)});
  }
  return news;
}

}  // namespace sakkok::client
