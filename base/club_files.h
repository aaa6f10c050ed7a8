#pragma once

// The files of a club's data folder that other programs read too.
namespace sakkok {

// It is there while the server is ready.
constexpr const char* kInvitationFile = "invitation.txt";
// It is there until the club has its administrator.
constexpr const char* kSetupCodeFile = "setup-code.txt";

}  // namespace sakkok
