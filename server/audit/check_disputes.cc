#include "base/translate.h"
#include "db/stores/dispute_store.h"
#include "server/audit/checks.h"

namespace sakkok::server {

void check_disputes(db::Connection& db, const Chain& chain) {
  auto vouched = chain.dispute_steps;
  for (const db::StoredDispute& dispute : db::stored_disputes(db, {})) {
    for (int step = 1; step <= std::ssize(dispute.steps); ++step) {
      const auto found = vouched.extract({dispute.id, step});
      const db::Act expected = db::act_of_step(dispute, step - 1, {});
      if (found.empty() || found.mapped().text != act::to_text(expected.what) ||
          found.mapped().game != expected.game) {
        throw Difference(
            tr("Step {0} of dispute {1} is not what the chain records.", step, raw(dispute.id)));
      }
    }
  }
  if (!vouched.empty()) {
    const auto [id, step] = vouched.begin()->first;
    throw Difference(tr("Step {0} of dispute {1} is missing.", step, raw(id)));
  }
}

}  // namespace sakkok::server
