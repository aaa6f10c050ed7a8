#pragma once

// The files of a club's data folder that other programs read too.
namespace sakkok {

// It is there while the server is ready.
constexpr const char* kInvitationFile = "invitation.txt";
// It is there while the web pages are served, and holds their address.
constexpr const char* kWebFile = "web.txt";
// It is there until the club has its administrator.
constexpr const char* kSetupCodeFile = "setup-code.txt";
constexpr const char* kMailPasswordFile = "mail-password.txt";

}  // namespace sakkok
