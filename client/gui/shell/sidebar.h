#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/gui/common/box.h"

namespace sakkok::gui {

// The list at the left: the fixed sections, the open pages, a place for messages, and who is logged
// in. The UI map has nav.KEY, sidebar.fold and sidebar.unfold.
class Sidebar {
 public:
  struct Entry {
    std::string key;
    std::string title;
    bool starts_group = false;
    bool is_page = false;  // it can be closed
  };
  struct Hooks {
    std::function<void(const std::string& key)> show;
    std::function<void(const std::string& key)> close;
    Action toggle;
  };
  enum class Form { Whole, Folded, Hidden };

  Sidebar(const Box& row, Hooks hooks);
  Sidebar(const Sidebar&) = delete;
  Sidebar& operator=(const Sidebar&) = delete;

  void set_entries(const std::vector<Entry>& entries);
  std::vector<std::string> keys() const;
  void set_active(const std::string& key);
  void update(const std::string& key, const std::string& title, int badge);
  void set_status(const std::string& who, const std::string& state, Tone tone);
  void set_form(Form form);
  Box message_place() const { return messages_; }

 private:
  struct Shown {
    std::string key;
    FlatButton button;
    int badge = 0;
  };

  void share_height();
  void reveal_active();

  Hooks hooks_;
  Box whole_, strip_, lists_, sections_, pages_, messages_;
  FlatButton fold_, unfold_, strip_badge_;
  Label who_, state_, light_, strip_light_;
  std::vector<Shown> entries_;
  std::string active_;
};

}  // namespace sakkok::gui
