#pragma once

#include "db/acts/kinds.h"

// Between an act's type and the two texts that are stored and hashed. The details are words with a
// space between them, and a type's `details` names them in their order:
//
//   out.field("round", round)   round=2; a list repeats its key, as in bye=2 bye=5
//   out.word(role)              arbiter
//   out.flag("chief", chief)    chief, or nothing
//   out.rest(value)             all that follows: a text, ids with commas, a ruling or JSON
namespace sakkok::act {

struct Text {
  std::string kind;
  std::string details;
  bool operator==(const Text&) const = default;
};

Text to_text(const Any& act);
// Throws an Error at an unknown kind, and at details that are not of its form.
Any from_text(const Text& text);

std::vector<Kind> all_kinds();

}  // namespace sakkok::act
