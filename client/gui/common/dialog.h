#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "client/gui/common/box.h"

class wxDialog;

namespace sakkok::gui {

// A modal dialog: fill body(), name the main button, then run(). It stays open on a refusal and
// shows the cause, so nothing typed is lost. The UI map has dialog, dialog.ok, dialog.cancel and
// dialog.error.
//
//     Dialog dialog(tr("Rename"));
//     const TextField name = dialog.body().field(tr("&Name")).text_field("rename.name");
//     dialog.accept(tr("Rename"), [&] { dialog.submit([text = name.value()] { rename(text); }); });
//     if (dialog.run()) ...
class Dialog {
 public:
  explicit Dialog(std::string_view title, int width = 480);
  ~Dialog();
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;

  Box body() const { return body_; }
  Banner error() const { return error_; }
  Tasks& tasks() { return tasks_; }

  // Adds the main button. The action ends with close() or submit(), or throws an Error. Without an
  // action the button just closes. A dialog without a main button has Close instead of Cancel.
  Button accept(std::string_view text, Action action = {});
  // For one that stores as it goes, so that leaving it cancels nothing.
  void say_close_for_cancel() { cancels_ = false; }
  // Runs the work on another thread with the main button disabled, and closes if it succeeds.
  void submit(Action work, Action done = {});
  void close();
  // Whether it ended through close().
  bool run();

  // While one is open, an event loop runs inside its caller, who must therefore stay alive.
  static bool any_open();
  static void raise_front_one();

 private:
  wxDialog* dialog_;
  Box body_;
  Banner error_;
  Box buttons_;
  Button accept_;
  bool cancels_ = true;
  Tasks tasks_;
};

void show_error(const Error& error);
void inform(std::string_view title, std::string_view text);
// `yes` names the deed, such as "Resign".
bool confirm(std::string_view title, std::string_view question, std::string_view yes);

// `filter` is wxWidgets': "Games (*.sakk)|*.sakk". The UI map has file-dialog while one is open.
std::optional<std::filesystem::path> choose_file_to_open(std::string_view title,
                                                         std::string_view filter);
// The file gets the ending of the suggested name, whatever is typed.
std::optional<std::filesystem::path> choose_file_to_save(std::string_view title,
                                                         std::string_view filter,
                                                         std::string_view suggested_name);
std::optional<std::filesystem::path> choose_folder(std::string_view title);

}  // namespace sakkok::gui
