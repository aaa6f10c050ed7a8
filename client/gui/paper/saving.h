#pragma once

#include <atomic>
#include <filesystem>
#include <functional>

#include "base/system/files.h"
#include "client/gui/common/dialog.h"
#include "documents/formats.h"

class wxGauge;

namespace sakkok::gui {

// Runs on another thread, so it may ask the server, and captures by value.
using ReportMaker = std::function<Report()>;

// Adds the extension where the user left it out.
std::optional<std::filesystem::path> choose_target(const std::string& name,
                                                   const std::string& description,
                                                   std::string_view extension);
std::optional<std::filesystem::path> choose_target(const Report& report, ExportFormat format);

// A bar in a dialog, which shows how many pages of a file are made. The UI map has it as progress.
class SavingBar {
 public:
  explicit SavingBar(Dialog& dialog);
  ~SavingBar() { *is_given_up_ = true; }
  SavingBar(const SavingBar&) = delete;
  SavingBar& operator=(const SavingBar&) = delete;

  // The dialog closes when the file is written. A refusal, as of a file that is open in Excel,
  // leaves it open for another try. If it is cancelled first, no file is written.
  void save(ReportMaker make, ExportFormat format, const std::filesystem::path& path,
            Readers readers = Readers::Usual, Action done = {});

 private:
  Dialog& dialog_;
  wxGauge* gauge_ = nullptr;
  std::shared_ptr<std::atomic<bool>> is_given_up_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace sakkok::gui
