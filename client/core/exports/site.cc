#include "client/core/exports/site.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "api/web.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"

namespace sakkok::client {
namespace {

// Which files are ours, so that nothing else in the folder is ever removed.
constexpr const char* kSiteListFile = "sakkok-files.txt";
constexpr const char* kSiteStart = "index.html";

// A path comes from the server or from a file, and must not lead out of the folder.
std::filesystem::path site_file(const std::filesystem::path& folder, const std::string& path) {
  const bool is_plain =
      path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-./") == std::string::npos;
  if (!is_plain || path.empty() || path.starts_with('/') || path.find("..") != std::string::npos)
    throw Error(Cause::BadInput, tr("\"{}\" is no file of the club's site.", path));
  return folder / path;
}

std::set<std::string> saved_before(const std::filesystem::path& folder) {
  std::set<std::string> paths;
  if (std::filesystem::exists(folder / kSiteListFile)) {
    std::istringstream lines(read_file(folder / kSiteListFile));
    for (std::string path; lines >> path;) paths.insert(path);
  } else if (std::filesystem::exists(folder / kSiteStart)) {
    throw Error(Cause::Duplicate,
                tr("{} holds another site. Choose an empty folder.", path_to_utf8(folder)));
  }
  return paths;
}

void write_list(const std::filesystem::path& folder, const std::set<std::string>& paths) {
  std::string text;
  for (const std::string& path : paths) text += path + "\n";
  write_file(folder / kSiteListFile, text);
}

}  // namespace

int save_site(Connection& connection, const std::filesystem::path& folder,
              const CallOptions& options) {
  constexpr std::size_t kFilesInARequest = 16;
  std::set<std::string> ours = saved_before(folder);
  create_folder(folder);
  write_list(folder, ours);
  std::vector<std::string> to_read{kSiteStart};
  std::set<std::string> known{kSiteStart};
  std::set<std::string> saved;
  try {
    for (std::size_t next = 0; next < to_read.size();) {
      api::ReadSiteRequest request;
      while (next < to_read.size() && request.paths.size() < kFilesInARequest)
        request.paths.push_back(to_read[next++]);
      for (const api::SiteFile& file :
           connection.call<api::rpc::ReadSite>(request, options).files) {
        const std::filesystem::path target = site_file(folder, file.path);
        create_folder(target.parent_path());
        write_file(target, file.content);
        saved.insert(file.path);
        ours.insert(file.path);
        std::ranges::copy_if(file.links, std::back_inserter(to_read),
                             [&](const std::string& link) { return known.insert(link).second; });
      }
    }
  } catch (const Error&) {
    write_list(folder, ours);
    throw;
  }
  for (const std::string& path : ours) {
    if (!saved.contains(path)) discard_path(site_file(folder, path));
  }
  write_list(folder, saved);
  return static_cast<int>(saved.size());
}

}  // namespace sakkok::client
