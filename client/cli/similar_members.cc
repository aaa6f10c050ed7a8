#include "client/cli/similar_members.h"

#include <iostream>

#include "base/numbers.h"
#include "base/unicode/text.h"
#include "client/cli/console.h"
#include "client/core/views/members.h"

namespace sakkok::cli {

IfSimilar if_similar(const Context& context, bool input_is_taken) {
  const bool can_ask = input_is_terminal() && !context.wants_json() && !input_is_taken;
  const std::string word =
      context.find<std::string>("--if-similar").value_or(can_ask ? "ask" : "create");
  if (word == "create") return IfSimilar::Create;
  if (word == "refuse") return IfSimilar::Refuse;
  if (word == "ask" && !input_is_taken) return IfSimilar::Ask;
  refuse_value("--if-similar", word, input_is_taken ? "create, refuse" : "ask, create, refuse");
}

void remark_members(const std::vector<api::Account>& members) {
  for (const api::Account& member : members)
    remark(fmt::format("  {}  {}", raw(member.account_id), client::member_caption(member)));
}

const api::Account* ask_which_member(const std::vector<api::Account>& members,
                                     const std::string& if_unanswered) {
  while (true) {
    write_text(Stream::Errors,
               tr("Type the number of the member that it is, or 0 for somebody new:") + " ");
    std::string line;
    if (!std::getline(std::cin, line)) throw Error(Cause::BadInput, if_unanswered);
    const auto number = to_number<std::int64_t>(tidy_text(line));
    if (number == 0) return nullptr;
    for (const api::Account& member : members) {
      if (number == raw(member.account_id)) return &member;
    }
  }
}

}  // namespace sakkok::cli
