#pragma once

#include <filesystem>
#include <memory>
#include <string>

// Replaces a club so that a kill at any moment leaves the old one or the new one, whole. The caller
// has claimed the data folder.
//
// The new club is built in restoring-XXXX/new/. Renaming that to restored/ is the decision: after
// it, whoever comes next finishes the move. With a database outside the folder, the decision is
// that database's commit instead, and restored/mark tells whether it was made.
namespace sakkok::server {

class Replacement {
 public:
  // While it lives, a kill leaves no PostgreSQL running, and nothing half built.
  Replacement(std::filesystem::path data_folder, std::string database_url);
  ~Replacement();
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;

  // A new private folder that goes with this object.
  std::filesystem::path scratch_folder() const;
  // Files that are put here replace those of the data folder.
  std::filesystem::path new_club() const { return draft_ / "new"; }
  // What is replaced will be kept under this name in the data folder.
  void keep_old_club_as(const std::string& name) const;

  // Loads the dump, and switches. If it throws before the decision, nothing has changed.
  void carry_out(const std::filesystem::path& dump) const;

 private:
  void replace_private_cluster(const std::filesystem::path& dump) const;
  void replace_outside_database(const std::filesystem::path& dump) const;

  std::filesystem::path data_folder_;
  std::string database_url_;
  std::filesystem::path draft_;
  std::shared_ptr<void> guard_;
};

// Whether one is between its decision and its end.
bool has_decided_replacement(const std::filesystem::path& data_folder);

// Undoes or finishes a replacement that was interrupted. The old club's files are still kept.
void settle_replacement(const std::filesystem::path& data_folder, const std::string& database_url);

// Removes the club that was replaced, unless it is to be kept.
void clear_old_club_away(const std::filesystem::path& data_folder);

}  // namespace sakkok::server
