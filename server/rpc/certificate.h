#pragma once

#include <filesystem>
#include <string>

namespace sakkok::server {

struct Certificate {
  std::string chain_pem;
  std::string key_pem;
};

constexpr const char* kCertificateFile = "certificate.pem";
constexpr const char* kKeyFile = "key.pem";

// Self-signed.
Certificate make_certificate();

// Reads the folder's two files. Throws an Error unless they belong together.
Certificate load_certificate(const std::filesystem::path& folder);
void save_certificate(const std::filesystem::path& folder, const Certificate& certificate);

// Those of the data folder, which may be the club's own. With no certificate there, it makes one.
Certificate load_or_make_certificate(const std::filesystem::path& folder);

}  // namespace sakkok::server
