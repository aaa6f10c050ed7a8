#pragma once

#include <string>

#include "api/pc.h"
#include "base/translate.h"

namespace sakkok {

inline std::string verdict_caption(api::PcVerdict verdict) {
  switch (verdict) {
    case api::PcVerdict::Fine: return tr_in("check", "fine");
    case api::PcVerdict::Wrong: return tr_in("check", "wrong");
    case api::PcVerdict::CannotTell:
    case api::PcVerdict::Unspecified: break;
  }
  return tr_in("check", "cannot tell");
}

}  // namespace sakkok
