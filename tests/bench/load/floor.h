#pragma once

#include "client/core/net/channel.h"
#include "db/postgres/connection.h"
#include "proto/invitation/invitation.h"
#include "tests/bench/samples.h"

namespace sakkok::bench {

// The least that any stored change takes: one gRPC round trip, and one commit.
class Floor {
 public:
  Floor(const Invitation& server, std::unique_ptr<db::Connection> database);

  // Adds so many samples of each.
  void measure(int times);

  // Ten a second for that long, to tell a slow disk from a slow server.
  Samples commit_for(Millis length);

  Samples round_trips;
  Samples commits;

 private:
  double time_commit();
  void ask_for_health(int times, const client::Task& on_done);

  std::shared_ptr<client::Channel> channel_;
  std::unique_ptr<db::Connection> database_;
};

}  // namespace sakkok::bench
