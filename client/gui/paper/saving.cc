#include "client/gui/paper/saving.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

constexpr int kSavingSteps = 100;

}  // namespace

std::optional<std::filesystem::path> choose_target(const std::string& name,
                                                   const std::string& description,
                                                   std::string_view extension) {
  return choose_file_to_save(tr("Save as"), fmt::format("{}|*{}", description, extension),
                             safe_file_name(name).append(extension));
}

std::optional<std::filesystem::path> choose_target(const Report& report, ExportFormat format) {
  return choose_target(report.full_title(), format_description(format), format_extension(format));
}

SavingBar::SavingBar(Dialog& dialog) : dialog_(dialog) {
  // Its room is kept, because a dialog does not grow.
  const Box room = dialog.body().column({.height = 14});
  gauge_ = new wxGauge(room.window(), wxID_ANY, kSavingSteps);
  set_name(gauge_, "progress");
  room.add(gauge_, kGrow);
  gauge_->Hide();
}

void SavingBar::save(ReportMaker make, ExportFormat format, const std::filesystem::path& path,
                     Readers readers, Action done) {
  const auto show = dialog_.tasks().relay([gauge = gauge_](int step) {
    Control(gauge).show(step < kSavingSteps);
    gauge->SetValue(step);
  });
  const auto progress = [show, is_given_up = is_given_up_](std::size_t made, std::size_t pages) {
    if (*is_given_up) throw Error(Cause::Unavailable, tr("The request was cancelled."));
    const auto step = [&](std::size_t page) {
      return static_cast<int>(kSavingSteps * page / pages);
    };
    if (made == 1 || step(made) != step(made - 1)) show(step(made));
  };
  dialog_.submit([make = std::move(make), format, path, readers,
                  progress] { write_file(path, render_report(make(), format, progress), readers); },
                 std::move(done));
}

}  // namespace sakkok::gui
