#include "client/core/help/topics.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/embedded_file.h"
#include "base/error.h"
#include "base/translate.h"

namespace sakkok {
std::span<const EmbeddedFile> help_pages();
}

namespace sakkok::client {
namespace {

constexpr std::string_view kRulesChapter = tr_later("The rules");
constexpr std::string_view kLessonsChapter = tr_later("Try it");
constexpr std::string_view kAdviceChapter = tr_later("First advice");
constexpr std::string_view kPuzzlesChapter = tr_later("Puzzles");
constexpr std::string_view kProgramChapter = tr_later("The program");
constexpr std::string_view kClubChapter = tr_later("At the club");

constexpr auto kTopics = std::to_array<Topic>({
    {"games", kRulesChapter, "quad"},
    {"square", kRulesChapter, "shot"},
    {"star", kRulesChapter, "star"},
    {"winning", kRulesChapter, "annexed"},
    {"rulings", kRulesChapter, "out"},
    {"lesson-shot", kLessonsChapter},
    {"lesson-swap", kLessonsChapter},
    {"lesson-escape", kLessonsChapter},
    {"lesson-annexation", kLessonsChapter},
    {"lesson-bent", kLessonsChapter},
    {"lesson-fork", kLessonsChapter},
    {"lesson-partner", kLessonsChapter},
    {"lesson-two-kings", kLessonsChapter},
    {"advice-quad", kAdviceChapter, "quad"},
    {"advice-dual", kAdviceChapter, "dual"},
    {"advice-star", kAdviceChapter, "star"},
    {"advice-pair", kAdviceChapter, "pair"},
    {"puzzles-quad", kPuzzlesChapter},
    {"puzzles-dual", kPuzzlesChapter},
    {"puzzles-star", kPuzzlesChapter},
    {"puzzles-pair", kPuzzlesChapter},
    {"board", kProgramChapter, "danger"},
    {"offline", kProgramChapter},
    {"analysis", kProgramChapter},
    {"connect", kClubChapter},
    {"home", kClubChapter},
    {"lobby", kClubChapter},
    {"table", kClubChapter},
    {"championships", kClubChapter},
    {"archive", kClubChapter},
    {"profile", kClubChapter},
    {"disputes", kClubChapter},
    {"arbiter", kClubChapter},
    {"fair-play", kClubChapter},
    {"rosters", kClubChapter},
    {"members", kClubChapter},
});

}  // namespace

std::span<const Topic> help_topics() { return kTopics; }

const Topic& find_topic(std::string_view name) {
  const auto found = std::ranges::find(kTopics, name, &Topic::name);
  return found == kTopics.end() ? kTopics.front() : *found;
}

std::string_view topic_html(const Topic& topic) {
  const std::string file = fmt::format("{}/{}.html", language_tag(current_language()), topic.name);
  const auto page = std::ranges::find(help_pages(), file, &EmbeddedFile::name);
  if (page == help_pages().end()) throw Error(Cause::Internal, tr("The help lacks {}.", file));
  return page->content;
}

std::vector<std::string> topic_figures(const Topic& topic) {
  constexpr std::string_view kLink = "\"figure:";
  if (topic.figure.empty()) return {};
  std::vector<std::string> figures{std::string(topic.figure)};
  for (std::string_view html = topic_html(topic); html.find(kLink) != std::string_view::npos;) {
    html.remove_prefix(html.find(kLink) + kLink.size());
    const std::string_view name = html.substr(0, html.find('"'));
    if (std::ranges::count(figures, name) == 0) figures.emplace_back(name);
  }
  return figures;
}

std::string topic_title(const Topic& topic) {
  const std::string_view html = topic_html(topic);
  const std::size_t start = html.find('>') + 1;
  return std::string(html.substr(start, html.find('<', start) - start));
}

}  // namespace sakkok::client
