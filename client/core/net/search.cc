#include "client/core/net/search.h"

#include <fmt/core.h>

#include <memory>

#include "base/error.h"
#include "base/system/network.h"
#include "proto/invitation/search.h"

namespace sakkok::client {
namespace {

constexpr Millis kSearchStep{50};
constexpr int kSearchSteps = 20;
// Wi-Fi loses broadcasts more readily than other packets.
constexpr int kStepsBetweenQuestions = 7;
constexpr int kMostAnswersInAStep = 16;

struct RunningSearch {
  Search search;
  UdpSocket socket;
};

void take_step(const std::shared_ptr<RunningSearch>& running, int step) {
  const auto& [search, socket] = *running;
  if (!search.is_wanted()) return;
  if (step == kSearchSteps) return search.on_end();
  if (step % kStepsBetweenQuestions == 0) {
    // Windows would send a broadcast to 255.255.255.255 through one adapter only.
    for (const Adapter& adapter : local_adapters())
      socket.send({adapter.broadcast_address(), kSearchPort, search_question(search.fingerprint)});
  }
  for (int count = 0; count < kMostAnswersInAStep; ++count) {
    const std::optional<Datagram> answer = socket.receive({});
    if (!answer) break;
    if (const std::optional<int> port = port_in_search_answer(answer->bytes))
      search.on_found(fmt::format("{}:{}", answer->address.text(), *port));
  }
  post_after(kSearchStep, [running, step] { take_step(running, step + 1); });
}

}  // namespace

void start_search(Search search) {
  std::shared_ptr<RunningSearch> running;
  try {
    running = std::make_shared<RunningSearch>();
  } catch (const Error&) {
    return search.on_end();
  }
  running->search = std::move(search);
  take_step(running, 0);
}

}  // namespace sakkok::client
