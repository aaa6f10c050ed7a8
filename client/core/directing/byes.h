#pragma once

#include <string>
#include <string_view>
#include <vector>

// Requested byes as people read and type them: by the rounds' shown numbers. An annulled round and
// its replacement share one. `shown_numbers` is the Championship's.
namespace sakkok::client {

// "2, 5". A bye in a round that was annulled and replaced is left out.
std::string byes_text(const std::vector<int>& shown_numbers, const std::vector<int>& byes);

// The rounds that people know by these numbers. Throws an Error if one is not planned, unless it is
// among the byes that the player `has`.
std::vector<int> bye_rounds(const std::vector<int>& shown_numbers, const std::vector<int>& shown,
                            const std::vector<int>& has = {});

// The rounds that the text means, with those of `before` that byes_text leaves out. Throws an Error
// that says how to write it, or that there is no such round.
std::vector<int> parse_byes(const std::vector<int>& shown_numbers, std::string_view text,
                            const std::vector<int>& before);

}  // namespace sakkok::client
