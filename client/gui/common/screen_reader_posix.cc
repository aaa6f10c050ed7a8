#include <dlfcn.h>

#include "client/gui/common/screen_reader.h"

// wxWidgets describes nothing under GTK, but it has loaded GTK and ATK. Their few functions are
// looked up here, so that the build needs none of their headers.
namespace sakkok::gui::platform {
namespace {

template <typename Function>
Function* loaded_function(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

struct Atk {
  void* (*object_of)(void*) = loaded_function<void*(void*)>("gtk_widget_get_accessible");
  void (*set_name)(void*,
                   const char*) = loaded_function<void(void*, const char*)>("atk_object_set_name");
  const char* (*name)(void*) = loaded_function<const char*(void*)>("atk_object_get_name");
  void (*set_role)(void*, int) = loaded_function<void(void*, int)>("atk_object_set_role");
  int (*role)(void*) = loaded_function<int(void*)>("atk_object_get_role");
  int (*role_named)(const char*) = loaded_function<int(const char*)>("atk_role_for_name");
  const char* (*role_name)(int) = loaded_function<const char*(int)>("atk_role_get_name");
};

// Null where wxWidgets is built on another toolkit.
const Atk* atk() {
  static const Atk found;
  return found.object_of != nullptr && found.set_name != nullptr ? &found : nullptr;
}

const char* atk_role_word(Role role) {
  switch (role) {
    case Role::Text: return "label";
    case Role::Button: return "push button";
    case Role::Link: return "link";
    case Role::Tab: return "page tab";
    case Role::List: return "list";
    case Role::Picture: return "image";
    case Role::Document: return "document frame";
    case Role::Native: break;
  }
  return nullptr;
}

}  // namespace

void describe(void* handle, Role role, const std::string& name) {
  if (atk() == nullptr) return;
  void* const object = atk()->object_of(handle);
  if (const char* word = atk_role_word(role)) atk()->set_role(object, atk()->role_named(word));
  atk()->set_name(object, name.c_str());
}

// It goes with its widget.
void forget_description(void* /*handle*/) {}

std::string description_of(void* handle) {
  if (atk() == nullptr) return {};
  void* const object = atk()->object_of(handle);
  const char* const role = atk()->role_name(atk()->role(object));
  const char* const name = atk()->name(object);
  return std::string(role != nullptr ? role : "") + ": " + (name != nullptr ? name : "");
}

}  // namespace sakkok::gui::platform
