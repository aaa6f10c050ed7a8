// All that a personal link can do.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_table.h"
#include "db/stores/web_store.h"
#include "server/disputes/dispute_service.h"
#include "server/http/http_server.h"

namespace sakkok::server {

enum class PersonalAct { CheckIn, CheckOut, AskBye, CancelBye, Call, Report, Confirm, Contest };

// A form's field "do".
constexpr std::optional<std::string_view> personal_act_word(PersonalAct act) {
  switch (act) {
    case PersonalAct::CheckIn: return "check-in";
    case PersonalAct::CheckOut: return "check-out";
    case PersonalAct::AskBye: return "ask-bye";
    case PersonalAct::CancelBye: return "cancel-bye";
    case PersonalAct::Call: return "call";
    case PersonalAct::Report: return "report";
    case PersonalAct::Confirm: return "confirm";
    case PersonalAct::Contest: return "contest";
  }
  return std::nullopt;
}

constexpr std::size_t kLongestReasonFromAPhone = 500;

// One player, or partners.
bool are_one_side(Variant game, const api::Table& table, AccountId one, AccountId other);
// A form carries it, so that nobody confirms a result other than the one that he has seen.
std::string results_mark(const std::vector<api::SeatResult>& results);

struct PersonalActs {
  Championships& championships;
  DisputeService& disputes;

  // Throws an Error that tells the player why not. A form that is sent twice acts once.
  void carry_out(Transaction& tx, const db::LinkHolder& holder, const HttpFields& form) const;
};

}  // namespace sakkok::server
