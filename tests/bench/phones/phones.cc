// What 500 phones that follow a round cost its 100 tables. docs/load.md has the method.
#include <curl/curl.h>

#include <iostream>
#include <thread>

#include "api/rounds.h"
#include "api/web.h"
#include "base/system/ports.h"
#include "base/system/thread_priority.h"
#include "tests/bench/load/hall.h"

namespace sakkok::bench {
namespace {

namespace rpc = api::rpc;
constexpr int kTables = 100;

// Each follows one page as site.js does, on a connection of its own.
class Phones {
 public:
  explicit Phones(const std::vector<std::string>& pages)
      : thread_([this, pages](const std::stop_token& stop) { follow(pages, stop); }) {}

  std::atomic<int> pages_got = 0;
  std::atomic<int> failures = 0;
  // Of the first phone alone.
  std::atomic<int> first_got = 0;

 private:
  void follow(const std::vector<std::string>& pages, const std::stop_token& stop) {
    // Real phones take nothing from the server's cores.
    lower_thread_priority();
    CURLM* const all = curl_multi_init();
    curl_multi_setopt(all, CURLMOPT_MAXCONNECTS, static_cast<long>(pages.size()));
    std::map<CURL*, curl_slist*> headers;
    const auto ask = [&](CURL* phone, const std::string& version) {
      curl_slist_free_all(headers[phone]);
      headers[phone] = curl_slist_append(nullptr, "Accept-Encoding: gzip");
      if (!version.empty()) {
        curl_slist_append(headers[phone], "Prefer: wait=25");
        curl_slist_append(headers[phone], ("If-None-Match: " + version).c_str());
      }
      curl_easy_setopt(phone, CURLOPT_HTTPHEADER, headers[phone]);
      curl_multi_add_handle(all, phone);
    };
    CURL* first = nullptr;
    for (const std::string& page : pages) {
      CURL* const phone = curl_easy_init();
      if (first == nullptr) first = phone;
      curl_easy_setopt(phone, CURLOPT_URL, page.c_str());
      curl_easy_setopt(phone, CURLOPT_PROXY, "");
      curl_easy_setopt(
          phone, CURLOPT_WRITEFUNCTION,
          +[](char*, std::size_t, std::size_t bytes, void*) { return bytes; });
      ask(phone, "");
    }
    // Each turn looks at all 500, so they are few.
    for (int count = 0; !stop.stop_requested(); std::this_thread::sleep_for(Millis(100))) {
      curl_multi_perform(all, &count);
      while (const CURLMsg* const done = curl_multi_info_read(all, &count)) {
        CURL* const phone = done->easy_handle;
        long status = 0;
        curl_easy_getinfo(phone, CURLINFO_RESPONSE_CODE, &status);
        curl_header* version = nullptr;
        const bool is_page =
            curl_easy_header(phone, "ETag", 0, CURLH_HEADER, -1, &version) == CURLHE_OK;
        if (status == 200) ++pages_got;
        if (status == 200 && phone == first) ++first_got;
        if (!is_page) ++failures;
        const std::string known = is_page ? version->value : "";
        curl_multi_remove_handle(all, phone);
        ask(phone, known);
      }
    }
    for (const auto& [phone, list] : headers) {
      curl_multi_remove_handle(all, phone);
      curl_easy_cleanup(phone);
      curl_slist_free_all(list);
    }
    curl_multi_cleanup(all);
  }

  std::jthread thread_;
};

void measure_phones() {
  Hall hall(4 * kTables);
  end_to_end::Member& admin = hall.club.admin();
  const std::string site =
      admin.call<rpc::UpdateWeb>({.switched_on = true, .port = free_loopback_port()}).address;
  const api::Championship cup = hall.seat_championship();
  const ChampionshipId id = cup.championship_id;
  const api::PersonalLinks links = admin.call<rpc::MakePersonalLinks>({.championship_id = id});

  std::vector<std::string> pages;
  for (int phone = 0; phone < kTables; ++phone) {
    const auto page = [&](const std::string& name) {
      pages.push_back(
          fmt::format("{}{}/{}/{}.html", site, phone % 10 == 0 ? "en" : "hu", raw(id), name));
    };
    for (int twice = 0; twice < 2; ++twice)
      page(fmt::format("game-{}", raw(cup.rounds.at(0).tables.at(phone).game_id)));
    page(phone % 13 == 0 ? "boards" : fmt::format("boards-{}", phone % 13));
    page(phone % 2 == 0 ? "index" : "seating");
    pages.push_back(links.links.at(phone).address);
  }

  pages.front() = fmt::format("{}hu/{}/announcements.html", site, raw(id));

  hall.play(std::chrono::seconds(1));
  // An announcement every five seconds has every page made anew, as a result would.
  Samples delays;
  const auto watch = [&](Samples& moves, const Phones* phones) {
    std::this_thread::sleep_for(std::chrono::seconds(3));
    hall.tally.take();
    for (int turn = 0; turn < 2; ++turn) {
      const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(5);
      const int seen = phones != nullptr ? phones->first_got.load() : 0;
      const Stopwatch stopwatch;
      admin.call<rpc::Announce>({.championship_id = id, .text = "Quiet, please"});
      if (phones != nullptr) {
        await([&] { return phones->first_got > seen; });
        delays.push_back(stopwatch.millis());
      }
      std::this_thread::sleep_until(end);
    }
    std::ranges::copy(hall.tally.take(), std::back_inserter(moves));
  };
  Samples alone;
  Samples followed;
  double memory_alone = 0;
  for (int turn = 0; turn < 3; ++turn) {
    watch(alone, nullptr);
    if (turn == 0) memory_alone = peak_megabytes(hall.club.server().id());
    const Phones phones(pages);
    watch(followed, &phones);
    fmt::print("  {} phones got {} pages in 13 s, with {} failures\n", pages.size(),
               phones.pages_got.load(), phones.failures.load());
  }
  fmt::print("an announcement reached its phone after {:.0f} ms at worst\n",
             percentile(delays, 100));
  fmt::print("alone: median {:.2f} ms, p99 {:.1f} ms of {} moves, {:.0f} MB\n", median(alone),
             percentile(alone, 99), alone.size(), memory_alone);
  fmt::print(
      "followed: median {:.2f} ms, p99 {:.1f} ms = {:.2f} times, of {} moves, {:.0f} MB more\n",
      median(followed), percentile(followed, 99), percentile(followed, 99) / percentile(alone, 99),
      followed.size(), peak_megabytes(hall.club.server().id()) - memory_alone);
}

}  // namespace
}  // namespace sakkok::bench

int main() try {
  sakkok::bench::raise_file_limit();
  sakkok::bench::measure_phones();
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
