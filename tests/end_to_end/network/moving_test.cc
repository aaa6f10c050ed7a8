#include <atomic>
#include <deque>
#include <thread>

#include "base/system/network.h"
#include "client/core/remote/remote_game.h"
#include "client/core/session/session.h"
#include "proto/invitation/search.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/end_to_end/network/closed_network.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;
using testing::ElementsAre;
using testing::HasSubstr;

// The club's server on the laptop, at 10.77.1.10, with the players beside it.
class Moving : public testing::Test {
 protected:
  Moving() {
    network_.move_laptop("10.77.1.10");
    ClosedNetwork::move_players("10.77.1.20");
  }

  void start_server(const std::string& listen) {
    server_.emplace(network_.laptop().inside(server_command(folder_.path(), {"--listen", listen})),
                    folder_.path() / "errors.log");
    ASSERT_TRUE(server_->read_line()) << read_file(folder_.path() / "errors.log");
  }

  Invitation written_invitation() const {
    return parse_invitation(read_file(folder_.path() / "invitation.txt"));
  }

  client::Session& set_up_club() {
    start_server("0.0.0.0:7300");
    client::Session& admin = sessions_.emplace_back(written_invitation(), kPatient);
    admin.set_up({.code = read_file(folder_.path() / "setup-code.txt"),
                  .login = "admin",
                  .name = "Admin",
                  .password = kPassword});
    return admin;
  }

  client::Session& add_player(const Invitation& slip) {
    const api::LoginSlip made = sessions_.front().connection().call<rpc::CreateAccount>(
        {.name = fmt::format("Player {}", sessions_.size())});
    client::Session& player = sessions_.emplace_back(slip, kPatient);
    player.redeem_code(made.account.login, made.code, kPassword);
    return player;
  }

  static constexpr client::ConnectionOptions kPatient{.patience = std::chrono::minutes(1)};
  ClosedNetwork network_;
  ClubFolder folder_;
  std::optional<ChildProcess> server_;
  std::deque<client::Session> sessions_;
};

TEST_F(Moving, WhenTheServersAddressChangesInMidGameThePlayersAreBackWithinTenSeconds) {
  client::Session& admin = set_up_club();
  const Invitation slip = written_invitation();
  ASSERT_THAT(slip.addresses, ElementsAre("10.77.1.10:7300", "club-pc:7300"));
  // Two have a slip of the first release, with one address.
  const Invitation old_slip{{slip.addresses.front()}, slip.fingerprint};
  const std::array players{&add_player(slip), &add_player(slip), &add_player(old_slip),
                           &add_player(old_slip)};
  api::CreateFriendlyGameRequest request{.settings = {.variant = Variant::Star}};
  for (const client::Session* player : players)
    request.players.push_back({.account_id = player->account().account_id});
  const GameId id = players[0]->connection().call<rpc::CreateFriendlyGame>(request).game_id;
  std::deque<client::RemoteGame> boards;
  for (client::Session* player : players) {
    boards.emplace_back(
        player->connection(), id, [](const auto&) {},
        [](const Error& error) { ADD_FAILURE() << error.what(); });
  }
  const auto all_see = [&](int moves) {
    return eventually([&] {
      return std::ranges::all_of(boards, [&](const client::RemoteGame& board) {
        const auto state = board.state();
        return state && state->game().has_started() && state->game().move_count() == moves;
      });
    });
  };
  const auto move_is_seen_in_time = [&](int moves) {
    const auto start = std::chrono::steady_clock::now();
    client::RemoteGame& board = boards.at(moves - 1);
    board.play(board.state()->game().position().legal_moves().front(), [](const auto&) {});
    ASSERT_TRUE(all_see(moves));
    const auto taken = std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - start);
    std::cout << "Move " << moves << " was on every board after " << taken.count() << " ms.\n";
    EXPECT_LT(taken, std::chrono::seconds(10));
  };
  ASSERT_TRUE(all_see(0));
  move_is_seen_in_time(1);

  network_.move_laptop("10.77.1.99");
  move_is_seen_in_time(2);
  EXPECT_THAT(players[3]->saved().server.addresses,
              ElementsAre("10.77.1.99:7300", "10.77.1.10:7300"));

  // Another router, for everyone.
  network_.move_laptop("192.168.77.5");
  ClosedNetwork::move_players("192.168.77.6");
  move_is_seen_in_time(3);
  const Invitation now{{"192.168.77.5:7300", "club-pc:7300"}, slip.fingerprint};
  EXPECT_EQ(parse_invitation(admin.greet().invitation), now);
  EXPECT_TRUE(eventually([&] { return written_invitation() == now; }));
}

TEST_F(Moving, TheServersOwnPcReachesItWithNoNetworkAndTheInvitationHasEveryAddress) {
  set_up_club();
  const ShellUser arbiter;
  const auto on_laptop = [&](const std::string& line, const std::string& input = "") {
    return run_command(network_.laptop().inside(arbiter.command(line, input)));
  };
  ASSERT_EQ(on_laptop("login admin --server " + format_invitation(written_invitation()), kPassword)
                .errors,
            "");
  network_.move_laptop("");
  EXPECT_THAT(on_laptop("club show").output, HasSubstr("sakk://127.0.0.1:7300,club-pc:7300/#"));

  for (int subnet = 1; subnet <= 9; ++subnet)
    network_.laptop().ip(fmt::format("address add 10.78.{}.1/24 dev eth0", subnet));
  EXPECT_TRUE(eventually([&] { return written_invitation().addresses.size() == kMostAddresses; }));
  EXPECT_THAT(written_invitation().addresses,
              testing::IsSupersetOf({"10.78.1.1:7300", "10.78.7.1:7300", "club-pc:7300"}));
}

TEST_F(Moving, SakkctlRemembersWhereItFoundTheServer) {
  set_up_club();
  const ShellUser member;
  member("login admin --server " + format_invitation(written_invitation()), kPassword);
  network_.move_laptop("10.77.1.99");
  EXPECT_THAT(member("whoami"), HasSubstr("Admin"));
  EXPECT_THAT(read_file(member.file("settings/server.txt")), HasSubstr("sakk://10.77.1.99:7300,"));
}

TEST_F(Moving, AnotherClubThatAnswersTheSearchIsNotTrusted) {
  const client::Session& admin = set_up_club();
  const ClubFolder other;
  const ChildProcess other_club(server_command(other.path(), {"--listen", "10.77.1.20:7301"}),
                                other.path() / "errors.log");
  ASSERT_TRUE(other_club.read_line());
  const UdpSocket socket(kSearchPort);
  std::atomic<int> lies = 0;
  const std::jthread liar([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      if (const auto heard = socket.receive(Millis(50))) {
        socket.send({heard->address, heard->port, search_answer(7301)});
        ++lies;
      }
    }
  });

  network_.move_laptop("");
  client::Connection member(admin.saved().server);
  EXPECT_THAT([&] { member.call<rpc::GetClub>({}, {.patience = std::chrono::seconds(2)}); },
              is_refused(Cause::Unavailable, "cannot be reached"));
  EXPECT_GT(lies, 0);
  network_.move_laptop("10.77.1.99");
  EXPECT_FALSE(member.call<rpc::GetClub>().needs_setup);
  EXPECT_THAT(member.invitation().addresses,
              ElementsAre("10.77.1.99:7300", "10.77.1.10:7300", "club-pc:7300"));
}

TEST_F(Moving, OnLoopbackAServerDoesNotAnswerAndAClientDoesNotSearch) {
  const UdpSocket ear(kSearchPort);
  start_server("127.0.0.1:7300");
  const std::string fingerprint = written_invitation().fingerprint;
  const auto fails_at = [&](const std::string& address) {
    client::Connection member({{address}, fingerprint}, {.patience = Millis(1500)});
    EXPECT_THAT([&] { member.call<rpc::GetClub>(); }, is_refused(Cause::Unavailable, address));
  };
  fails_at("127.0.0.1:7300");
  EXPECT_FALSE(ear.receive({}));
  fails_at("10.77.1.10:7300");
  EXPECT_EQ(ear.receive({}).value_or(Datagram()).bytes, search_question(fingerprint));

  const auto answers = [&](const std::string& question) {
    const UdpSocket asker;
    asker.send({*Ipv4::parse("10.77.1.255"), kSearchPort, question});
    return asker.receive(std::chrono::seconds(1)).has_value();
  };
  EXPECT_FALSE(answers(search_question(fingerprint)));
  server_.reset();
  start_server("10.77.1.10:7300");
  EXPECT_TRUE(eventually([&] { return answers(search_question(fingerprint)); }));
  EXPECT_FALSE(answers(search_question(std::string(64, 'a'))));
}

}  // namespace
}  // namespace sakkok::end_to_end
