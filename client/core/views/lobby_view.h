#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "api/lobby.h"

// What the lobby says of its tables.
namespace sakkok::client {

enum class TableRole { None, Invited, Seated, Host };
TableRole role_at(const api::FriendlyTable& table, AccountId member);
bool is_free_seat(const api::FriendlySeat& seat);

// "Anna", "Béla (invited)", "Free seat"
std::string seat_caption(const api::FriendlySeat& seat);
// "Rematch · QUAD · 5 min + 3 s · random seats"
std::string table_terms_caption(const api::FriendlyTable& table);
// A sentence on whom or what the table waits for.
std::string waiting_caption(const api::FriendlyTable& table, AccountId reader);

// Invitations first, then the member's own tables, then those with a free seat.
void sort_tables(std::vector<api::FriendlyTable>& tables, AccountId reader);

// Follows a member's own tables, and says once what has happened to them.
class TableWatch {
 public:
  struct News {
    enum class Kind { Invited, Declined, Started, Gone };
    Kind kind;
    api::FriendlyTable table;
    std::string text;
  };

  std::vector<News> update(const std::vector<api::FriendlyTable>& tables, AccountId member);
  // He is leaving it himself, which is no news.
  void forget(std::int64_t table) { known_.erase(table); }
  int invitations() const { return invitations_; }

 private:
  std::map<std::int64_t, api::FriendlyTable> known_;
  int invitations_ = 0;
};

}  // namespace sakkok::client
