#pragma once

#include "base/system/files.h"
#include "tests/end_to_end/harness/child_process.h"

// This test program starts itself anew in a network namespace of its own, which is the players' PC.
// An ordinary user gets a user namespace with it, in which he keeps his id.
namespace sakkok::end_to_end {

// Another network namespace, which lasts as long as this object.
class Machine {
 public:
  explicit Machine(const std::string& name);

  // The same command, run on this machine.
  Command inside(Command command) const;
  // The words of an `ip` command, which must succeed.
  void ip(const std::string& words) const;
  int id() const { return holder_.id(); }

 private:
  TemporaryFolder logs_;
  ChildProcess holder_;
};

// The players' PC and the laptop "club-pc", each with an eth0 on one bridge. Nothing else is on it,
// and there is no route to anywhere.
class ClosedNetwork {
 public:
  ClosedNetwork();
  ~ClosedNetwork();

  const Machine& laptop() const { return laptop_; }
  // Each replaces the machine's address. Empty is no network.
  void move_laptop(const std::string& address) const;
  static void move_players(const std::string& address);

 private:
  Machine switch_{"switch"};
  Machine laptop_{"club-pc"};
};

}  // namespace sakkok::end_to_end
