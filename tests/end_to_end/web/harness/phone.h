#pragma once

#include <optional>
#include <string>

#include "base/system/files.h"
#include "base/translate.h"
#include "tests/end_to_end/harness/child_process.h"

namespace sakkok::end_to_end {

// A headless Chromium with a screen of 360 x 740, which can reach nothing but loopback. Elements go
// by CSS selectors. A step that waits in vain throws, with the page's text.
class Phone {
 public:
  enum class Script { On, Off };
  explicit Phone(Language language = Language::English, Script script = Script::On);
  ~Phone();

  void open(const std::string& url);
  void click(const std::string& selector);
  void type(const std::string& selector, const std::string& text);
  // Of all that the selector finds and the page shows, joined by "|".
  std::string text(const std::string& selector);
  void wait_for_text(const std::string& selector, const std::string& part);
  // What the function body returns, as JSON.
  std::string run(const std::string& script);
  void set_asleep(bool asleep);

  // Fails the test if the page is wider than the screen, has loaded anything from elsewhere or
  // 150 kB in all, or has broken its policy. Saves build/screenshots/web-NAME.png and -dark.png.
  void look(const std::string& name);

 private:
  std::string ask(const std::string& method, const std::string& path,
                  const std::string& body = "{}");
  std::string element(const std::string& selector);

  TemporaryFolder folder_;
  std::optional<ChildProcess> driver_;
  std::string session_;
};

}  // namespace sakkok::end_to_end
