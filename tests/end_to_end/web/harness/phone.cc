#include "tests/end_to_end/web/harness/phone.h"

#include <nlohmann/json.hpp>

#include "base/crypto/base64.h"
#include "base/system/ports.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/web/harness/http_client.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {

using nlohmann::json;

Phone::Phone(Language language, Script script) {
  const int port = free_loopback_port();
  driver_.emplace(Command{.program = "/usr/bin/chromedriver",
                          .arguments = {fmt::format("--port={}", port)},
                          .environment = {{"HOME", folder_.path()}, {"TMPDIR", folder_.path()}}},
                  folder_.path() / "driver.log");
  session_ = fmt::format("http://127.0.0.1:{}", port);
  if (!eventually([&] { return fetch(session_ + "/status").status == 200; }))
    throw std::runtime_error("chromedriver does not start: " +
                             read_file(folder_.path() / "driver.log"));
  const json options{
      {"args",
       {"--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
        "--no-proxy-server", "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        fmt::format("--accept-lang={}", language_tag(language))}},
      {"mobileEmulation",
       {{"deviceMetrics",
         {{"width", 360}, {"height", 740}, {"pixelRatio", 1.5}, {"touch", false}}}}},
      {"prefs",
       {{"profile.managed_default_content_settings.javascript", script == Script::On ? 1 : 2}}}};
  const json wanted{{"goog:chromeOptions", options},
                    {"goog:loggingPrefs", {{"browser", "SEVERE"}}}};
  const json session = json::parse(
      ask("POST", "/session", json{{"capabilities", {{"alwaysMatch", wanted}}}}.dump()));
  session_ += "/session/" + session.at("sessionId").get<std::string>();
}

Phone::~Phone() { fetch(session_, {.method = "DELETE"}); }

std::string Phone::ask(const std::string& method, const std::string& path,
                       const std::string& body) {
  const HttpAnswer answer =
      fetch(session_ + path, {method, {"Content-Type: application/json"}, body});
  if (answer.status != 200)
    throw std::runtime_error(path + " " + body + ": " + answer.body.substr(0, 400));
  return json::parse(answer.body).at("value").dump();
}

void Phone::open(const std::string& url) { ask("POST", "/url", json{{"url", url}}.dump()); }

std::string Phone::run(const std::string& script) {
  return ask("POST", "/execute/sync", json{{"script", script}, {"args", json::array()}}.dump());
}

std::string Phone::element(const std::string& selector) {
  json found;
  const bool is_there = eventually([&] {
    found = json::parse(
        ask("POST", "/elements", json{{"using", "css selector"}, {"value", selector}}.dump()));
    return !found.empty();
  });
  if (!is_there) throw std::runtime_error("There is no " + selector + " in: " + text("body"));
  return "/element/" + found[0].front().get<std::string>();
}

void Phone::click(const std::string& selector) { ask("POST", element(selector) + "/click"); }

void Phone::type(const std::string& selector, const std::string& text) {
  ask("POST", element(selector) + "/value", json{{"text", text}}.dump());
}

std::string Phone::text(const std::string& selector) {
  return json::parse(
      run("return Array.from(document.querySelectorAll(" + json(selector).dump() +
          ")).filter(each => each.checkVisibility()).map(each => each.innerText).join('|')"));
}

void Phone::wait_for_text(const std::string& selector, const std::string& part) {
  if (!eventually([&] { return text(selector).find(part) != std::string::npos; }))
    throw std::runtime_error("There is no \"" + part + "\" in " + selector +
                             " of: " + text("body"));
}

// As with a screen that is turned off: the page is hidden first.
void Phone::set_asleep(bool asleep) {
  run(
      fmt::format("Object.defineProperty(document, 'hidden', {{value: {}, configurable: true}});"
                  "document.dispatchEvent(new Event('visibilitychange'))",
                  asleep));
}

void Phone::look(const std::string& name) {
  EXPECT_EQ(run("return document.documentElement.scrollWidth"), "360") << name;
  const std::string loaded =
      "const loaded = ['navigation', 'resource'].flatMap(type => "
      "performance.getEntriesByType(type))"
      ".filter(each => each.initiatorType != 'fetch');";
  EXPECT_EQ(
      run(loaded +
          "return loaded.map(each => each.name).filter(url => !url.startsWith(location.origin))"),
      "[]");
  EXPECT_LT(
      std::stoi(run(loaded + "return loaded.reduce((sum, each) => sum + each.decodedBodySize, 0)")),
      150'000)
      << name;
  for (const json& entry : json::parse(ask("POST", "/se/log", R"({"type": "browser"})")))
    EXPECT_EQ(entry.at("source"), "network") << entry.dump();

  std::filesystem::create_directories(built_file("screenshots"));
  for (const std::string scheme : {"dark", "light"}) {
    const json media{
        {"features", json::array({{{"name", "prefers-color-scheme"}, {"value", scheme}}})}};
    ask("POST", "/goog/cdp/execute",
        json{{"cmd", "Emulation.setEmulatedMedia"}, {"params", media}}.dump());
    write_file(
        built_file(fmt::format("screenshots/web-{}{}.png", name, scheme == "dark" ? "-dark" : "")),
        from_base64(json::parse(ask("GET", "/screenshot")).get<std::string>()));
  }
}

}  // namespace sakkok::end_to_end
