#include "client/gui/common/dialog.h"

#include <wx/wx.h>

#include "base/system/files.h"
#include "base/translate.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/settings.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

std::vector<wxWindow*> open_dialogs;

wxWindow* front_window() {
  return open_dialogs.empty() ? wxTheApp->GetTopWindow() : open_dialogs.back();
}

bool run_modal(wxDialog& dialog) {
  open_dialogs.push_back(&dialog);
  const int answer = dialog.ShowModal();
  std::erase(open_dialogs, &dialog);
  return answer == wxID_OK;
}

// The system's dialogs are not wx windows on screen, so the UI map gets a stand-in.
template <typename Chooser>
std::optional<std::filesystem::path> run_chooser(Chooser& chooser) {
  auto* const marker = new wxWindow(wxTheApp->GetTopWindow(), wxID_ANY, {0, 0}, {1, 1});
  set_name(marker, "file-dialog");
  const bool chosen = run_modal(chooser);
  marker->Destroy();
  if (!chosen) return std::nullopt;
  const std::filesystem::path path = path_from_wx(chooser.GetPath());
  settings::set_text("folder", from_wx(path_to_wx(path.parent_path())));
  return path;
}

}  // namespace

Dialog::Dialog(std::string_view title, int width)
    : dialog_(new wxDialog(front_window(), wxID_ANY, to_wx(title))) {
  set_name(dialog_, "dialog");
  if (const auto* const owner = dynamic_cast<wxTopLevelWindow*>(dialog_->GetParent())) {
    dialog_->SetIcons(owner->GetIcons());
  }
  dialog_->SetBackgroundColour(colour(Colour::Card));
  const Box whole = Box::fill(dialog_, {.gap = 12, .padding = kWideGap});
  body_ = whole.scrolled_if_need_be({.grow = 1, .width = width});
  error_ = whole.banner("dialog.error");
  buttons_ = whole.buttons();
}

Dialog::~Dialog() {
  tasks_.forget();
  delete dialog_;  // At once: its controls' actions refer to the caller's variables.
}

Button Dialog::accept(std::string_view text, Action action) {
  accept_ = buttons_.primary_button("dialog.ok", text, [this, action = std::move(action)] {
    error_.clear();
    action ? guarded(action, error_.error_handler()) : close();
  });
  dynamic_cast<wxButton&>(*accept_.window()).SetDefault();
  return accept_;
}

void Dialog::submit(Action work, Action done) {
  accept_.enable(false);
  tasks_.run(
      std::move(work),
      [this, done = std::move(done)] {
        guarded(done);
        close();
      },
      [this](const Error& error) {
        accept_.enable();
        error_.error_handler()(error);
      });
}

void Dialog::close() {
  if (dialog_->IsModal()) dialog_->EndModal(wxID_OK);
}

bool Dialog::run() {
  const bool asks = accept_.window() != nullptr;
  const Button cancel =
      buttons_.button("dialog.cancel", asks && cancels_ ? tr("Cancel") : tr("Close"), [this] {
        if (dialog_->IsModal()) dialog_->EndModal(wxID_CANCEL);
      });
  dialog_->SetEscapeId(cancel.window()->GetId());
  if (!asks) dynamic_cast<wxButton&>(*cancel.window()).SetDefault();
  // Twice, because paragraphs know their height only when they have their width.
  for (int pass = 0; pass < 2; ++pass) {
    fit_to_contents(*dialog_);
    dialog_->Layout();
  }
  dialog_->CentreOnParent();
  return run_modal(*dialog_);
}

bool Dialog::any_open() { return !open_dialogs.empty(); }

void Dialog::raise_front_one() {
  if (any_open()) open_dialogs.back()->Raise();
}

void show_error(const Error& error) {
  // A lost connection fails many requests at once, with one cause.
  static std::string showing;
  if (showing == error.what()) return;
  const std::string outer = std::exchange(showing, error.what());
  inform(tr("That did not work"), error.what());
  showing = outer;
}

void inform(std::string_view title, std::string_view text) {
  Dialog dialog(title, 420);
  dialog.body().paragraph(text).name("dialog.text");
  dialog.run();
}

bool confirm(std::string_view title, std::string_view question, std::string_view yes) {
  Dialog dialog(title, 420);
  dialog.body().paragraph(question).name("dialog.text");
  dialog.accept(yes);
  return dialog.run();
}

std::optional<std::filesystem::path> choose_file_to_open(std::string_view title,
                                                         std::string_view filter) {
  wxFileDialog chooser(front_window(), to_wx(title), to_wx(settings::text("folder")), {},
                       to_wx(filter), wxFD_OPEN | wxFD_FILE_MUST_EXIST);
  return run_chooser(chooser);
}

std::optional<std::filesystem::path> choose_folder(std::string_view title) {
  wxDirDialog chooser(front_window(), to_wx(title), to_wx(settings::text("folder")));
  return run_chooser(chooser);
}

std::optional<std::filesystem::path> choose_file_to_save(std::string_view title,
                                                         std::string_view filter,
                                                         std::string_view suggested_name) {
  wxFileDialog chooser(front_window(), to_wx(title), to_wx(settings::text("folder")),
                       to_wx(suggested_name), to_wx(filter), wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
  auto path = run_chooser(chooser);
  const std::filesystem::path ending = path_from_utf8(suggested_name).extension();
  if (!path || path_to_wx(path->extension()).IsSameAs(path_to_wx(ending), false)) return path;
  // The file dialog has asked about replacing the name as it was typed, and not this one.
  *path += ending;
  std::error_code ignored;
  const bool may_write =
      !std::filesystem::exists(*path, ignored) ||
      confirm(title, tr("{} exists already.", path_to_utf8(*path)), tr("Replace"));
  return may_write ? path : std::nullopt;
}

}  // namespace sakkok::gui
