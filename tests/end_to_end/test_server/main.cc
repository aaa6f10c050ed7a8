// The real server on a time that only its standard input moves, so that the shipped one needs no
// such door.
//
//   sakk-test-server DATA_DIR HOST:PORT DATABASE_URL WALL_TIME_MS DAILY_BACKUPS
//
// It prints "ready", obeys "advance MS" and "sleep MS", and answers each with "done" once all that
// fell due has happened. For a writer that is held up, "jump MS" does not wait for that, and "queue
// N" waits until so many jobs do. It stops at the end of its input, so it never outlives its test.

#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>
#include <vector>

#include "server/program/run.h"

namespace sakkok::server {
namespace {

class ManualTime : public TimeSource {
 public:
  explicit ManualTime(WallTime start) : start_(start) {}

  Millis monotonic() const override { return passed_; }
  WallTime wall() const override { return start_ + monotonic(); }
  Millis longest_silence() const override {
    return asleep_ ? TimeSource::longest_silence() : Millis::max();
  }

  // Time that passes asleep passes in one jump. Otherwise the server was there all along.
  void pass(Millis time, bool asleep) {
    asleep_ = asleep;
    passed_ = monotonic() + time;
  }

 private:
  WallTime start_;
  std::atomic<Millis> passed_{};
  std::atomic<bool> asleep_ = false;
};

void obey_input(ManualTime& time, const ReadyServer& server) {
  std::cout << "ready" << std::endl;
  std::string command;
  for (std::int64_t number = 0; std::cin >> command >> number;) {
    if (command == "queue") {
      while (server.count_waiting_jobs() < number) std::this_thread::sleep_for(Millis(1));
    } else {
      time.pass(Millis(number), command == "sleep");
      if (command != "jump") server.wait_until_idle();
    }
    std::cout << "done" << std::endl;
  }
}

}  // namespace
}  // namespace sakkok::server

int main(int count, char** arguments) try {
  namespace server = sakkok::server;
  const std::vector<std::string> words(arguments, arguments + count);
  std::signal(SIGPIPE, SIG_IGN);
  server::ManualTime time(sakkok::WallTime(sakkok::Millis(std::stoll(words.at(4)))));
  server::StopSignal stop;
  server::run_server({words.at(1), words.at(2), words.at(3), words.at(5) == "true", &time}, stop,
                     [&](const server::ReadyServer& ready) {
                       server::obey_input(time, ready);
                       stop.raise();
                     });
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
