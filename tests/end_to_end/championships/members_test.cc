// Members' details, and what carries over from one evening or championship to the next.
#include "api/audit.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

class MemberDetails : public testing::Test {
 protected:
  api::MemberDetails seen_by(Member& viewer) {
    api::MemberDetails shown = viewer.call<rpc::GetAccount>({eva_.id()}).details;
    EXPECT_EQ(viewer.call<rpc::ListAccounts>({.search = "Szűcs"}).accounts.at(0).details, shown);
    return shown;
  }

  void give_all() {
    club_.admin().call<rpc::UpdateMemberDetails>({.account_id = eva_.id(),
                                                  .birth_year = 1987,
                                                  .sex = api::Sex::Female,
                                                  .mail = " Eva@Example.ORG ",
                                                  .chess_rating = 1840});
  }

  std::optional<double> rating_in(const Contest& contest) const {
    for (const api::Entry& entry : contest.get().entries) {
      if (entry.person.account_id == eva_.id()) return entry.rating;
    }
    throw std::runtime_error("She is not entered.");
  }

  Contest entered_contest() {
    Contest contest(club_, usual_settings(1), 3);
    club_.admin().call<rpc::AddPlayers>(
        {.championship_id = contest.id, .account_ids = {eva_.id()}});
    return contest;
  }

  void rate(const Contest& contest, double rating) {
    club_.admin().call<rpc::UpdateEntry>(
        {.championship_id = contest.id, .account_id = eva_.id(), .rating = rating});
  }

  TestClub club_;
  Member& eva_ = club_.add_member("Szűcs Éva");
};

TEST_F(MemberDetails, AreSeenByTheirOwnerAndTheArbitersAloneAndErasedWithTheName) {
  give_all();
  const api::MemberDetails all{1987, api::Sex::Female, "Eva@example.org", 1840};
  EXPECT_EQ(seen_by(eva_), all);
  EXPECT_EQ(seen_by(club_.add_member("Arbiter", api::Role::Arbiter)), all);
  EXPECT_EQ(seen_by(club_.add_member("Player")), api::MemberDetails{});

  club_.admin().call<rpc::AnonymiseAccount>({.account_id = eva_.id()});
  EXPECT_EQ(club_.admin().call<rpc::GetAccount>({eva_.id()}).details, api::MemberDetails{});
  EXPECT_EQ(club_.sql()->value<int>("SELECT count(*) FROM acts WHERE details ~* '1987|example'"),
            0);
  EXPECT_THAT([&] { give_all(); }, is_refused(Cause::WrongState, "anonymous"));
}

TEST_F(MemberDetails, APlayerFillsInWhatIsMissingAndChangesOnlyHisMail) {
  const auto changing = [&](const api::UpdateMemberDetailsRequest& request) {
    return [this, request] { eva_.call<rpc::UpdateMemberDetails>(request); };
  };
  changing({.birth_year = 1987, .sex = api::Sex::Female, .mail = "a@example.org"})();
  changing({.mail = "b@example.org"})();
  EXPECT_THAT(changing({.birth_year = 2015}), is_refused(Cause::Forbidden, "year of birth"));
  EXPECT_THAT(changing({.sex = api::Sex::Unspecified}), is_refused(Cause::Forbidden, "sex"));
  EXPECT_THAT(changing({.chess_rating = 900}), is_refused(Cause::Forbidden, "chess rating"));
  EXPECT_EQ(seen_by(eva_), (api::MemberDetails{1987, api::Sex::Female, "b@example.org"}));
}

TEST_F(MemberDetails, OneThatCannotBeRightIsRefusedWithTheCause) {
  const auto creating = [&](const api::MemberDetails& details) {
    return [this, details] {
      club_.admin().call<rpc::CreateAccount>({.name = "New", .details = details});
    };
  };
  EXPECT_THAT(creating({87}), is_refused(Cause::BadInput, "from 1900 to 2027"));
  EXPECT_THAT(creating({2028}), is_refused(Cause::BadInput, "not 2028"));
  EXPECT_THAT(creating({.chess_rating = -1}), is_refused(Cause::BadInput, "negative"));
  for (const char* mail : {"eva", "eva@example", "@example.org", "a@example.org, b@example.org"})
    EXPECT_THAT(creating({.mail = mail}), is_refused(Cause::BadInput, "not a mail address"))
        << mail;
  EXPECT_EQ(club_.admin().call<rpc::ListAccounts>().accounts.size(), 2);
}

TEST_F(MemberDetails, TheRatingCarriesOverAndMendingAnOldEventDoesNotUndoANewerOne) {
  const Contest first = entered_contest();
  EXPECT_EQ(rating_in(first), std::nullopt);
  rate(first, 1700);
  const Contest second = entered_contest();
  EXPECT_EQ(rating_in(second), 1700);

  rate(second, 1750);
  second.play_round();
  rate(first, 1690);
  const Contest third = entered_contest();
  EXPECT_EQ(rating_in(third), 1750);

  give_all();
  eva_.call<rpc::UpdateEntry>({.championship_id = third.id, .checked_in = true});
  EXPECT_EQ(rating_in(third), 1750);
  EXPECT_EQ(seen_by(eva_).chess_rating, 1840);
}

TEST_F(MemberDetails, ANearMatchIsFoundAndADoubleIsNamedAsSuch) {
  const auto similar = [&](const api::FindSimilarAccountsRequest& request) {
    return club_.admin().call<rpc::FindSimilarAccounts>(request).similar;
  };
  EXPECT_EQ(similar({"Szücs, Éva"}).at(0).account.account_id, eva_.id());
  EXPECT_TRUE(similar({"szűcs éva"}).at(0).indistinguishable);
  EXPECT_FALSE(similar({"Szűcs Éva", "", {2011}}).at(0).indistinguishable);
  EXPECT_THAT(similar({"Szűcs Anna"}), testing::IsEmpty());
}

TEST(CheckIn, IsOpenedAnewForEachEvening) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(2);
  const Contest contest(club, settings, 5);
  const auto reopen = [&] {
    return club.admin().call<rpc::ReopenCheckIn>({.championship_id = contest.id});
  };
  const auto evening_without = [&](AccountId absent) {
    for (const AccountId player : contest.players) {
      if (player != absent)
        club.admin().call<rpc::UpdateEntry>(
            {.championship_id = contest.id, .account_id = player, .checked_in = true});
    }
    const api::Round round = contest.play_round();
    EXPECT_THAT(seated(round), testing::Not(testing::Contains(absent)));
    EXPECT_THAT(with_a_bye(round), testing::IsEmpty());
  };
  EXPECT_THAT(reopen, is_refused(Cause::WrongState, "has no check-in"));
  settings.check_in_required = true;
  club.admin().call<rpc::UpdateChampionship>({.championship_id = contest.id, .settings = settings});

  evening_without(contest.players[0]);
  EXPECT_THAT(reopen().entries, testing::Each(testing::Field(&api::Entry::checked_in, false)));
  EXPECT_EQ(club.admin().call<rpc::ListActs>({}).acts.at(0).kind, "check-in reopened");
  evening_without(contest.players[1]);
  EXPECT_THAT(reopen, is_refused(Cause::WrongState, "no round left"));
  EXPECT_EQ(club.audit_difference(), "");
}

}  // namespace
}  // namespace sakkok::end_to_end
