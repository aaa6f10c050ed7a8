#include "tests/bench/load/bare_move.h"

#include "tests/bench/load/hall.h"
#include "tests/paths/paths.h"

namespace sakkok::bench {

BareMove::BareMove(const end_to_end::TestClub& club)
    : server_({.program = built_file("tests/bin/bare-server"),
               .arguments = {club.folder().path(), club.folder().cluster().url()}},
              club.folder().path() / "bare-errors.log") {
  Invitation invitation = club.invitation();
  invitation.addresses = {"127.0.0.1:" + server_.read_line().value()};
  for (std::size_t player = 0; player < kArmies.size(); ++player) {
    streams_.push_back(players_.emplace_back(invitation)
                           .watch_bytes(
                               "/bare.Bare/Watch", [] { return ""; },
                               [this](std::string_view) { on_message(); }, [](const auto&) {}));
  }
  // Each stream begins with a message of its own.
  await([&] { return messages_ == 4; });
}

BareMove::~BareMove() {
  run_on_network_thread([&] { streams_.clear(); });
}

void BareMove::measure(int times) {
  moves_left_ = times;
  client::post([&] { send(); });
  await([&] { return moves_left_ == 0; });
}

void BareMove::send() {
  in_flight_.emplace();
  players_.at(moves.size() % players_.size())
      .send_bytes(
          "/bare.Bare/Move", "e3e4", [](std::string_view) {}, [](const Error&) {}, {})
      .detach();
}

void BareMove::on_message() {
  if (++messages_ % 4 != 0 || !in_flight_) return;
  moves.push_back(in_flight_->millis());
  // The same short pause as a BusyTable makes.
  if (--moves_left_ > 0) timer_ = client::after(Millis{}, [this] { send(); });
}

}  // namespace sakkok::bench
