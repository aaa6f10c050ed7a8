#include "server/pc/pc_service.h"

#include "base/system/awake.h"
#include "db/stores/club_store.h"
#include "server/pc/check.h"
#include "server/pc/wakefulness.h"
#include "server/rpc/sessions.h"
#include "server/runtime/log.h"

namespace sakkok::server {

PcService::PcService(const Context& context, const std::filesystem::path& data_folder,
                     const std::string& listen) {
  try {
    note_listen_address(data_folder, listen);
  } catch (const Error& failure) {
    // The club can do without the note.
    log_warning("the address was not noted", {{"cause", failure.what()}});
  }
  // Asking the firewall takes a while, so this is slow work, although it changes nothing.
  context.router.prepare_and_write<api::rpc::CheckPc>(
      Access::Arbiter, [=](const Caller&, const api::CheckPcRequest& request) {
        PcFacts facts = gather_facts(data_folder, context.writer.wall_now());
        facts.is_running = true;
        facts.listen = listen;
        facts.caller_time = request.caller_time;
        facts.time_zone = context.read(
            [](Snapshot& snapshot) { return db::club_settings(snapshot.db).time_zone; });
        return [check = check_pc(facts)](Transaction&) { return check; };
      });
  watcher_ = std::jthread([this, &sessions = context.sessions] { watch_over_sleep(sessions); });
}

void PcService::watch_over_sleep(const Sessions& sessions) {
  // Windows can be set to sleep after one minute.
  constexpr std::chrono::seconds kInterval(20);
  Wakefulness wakefulness([] { return stay_awake(Awake::Machine, "Sakkok"); });
  while (!stop_.wait_for(kInterval)) {
    wakefulness.update(sessions.open_streams() > 0, TimeSource().monotonic());
  }
}

}  // namespace sakkok::server
