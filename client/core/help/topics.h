#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sakkok::client {

// A page of the help: en/NAME.html and hu/NAME.html, which begin with their title in <h2>. A link
// goes to "topic:NAME", or shows "figure:NAME" or the first puzzle of "grade:N" on the board
// beside the text.
struct Topic {
  std::string_view name;
  std::string_view chapter;  // for tr()
  // The figure that is shown first. A topic that has a lesson's name shows that lesson.
  std::string_view figure;
};

std::span<const Topic> help_topics();
// The first topic, when there is none of that name.
const Topic& find_topic(std::string_view name);

// In the current language. Throws an Error when the page is missing.
std::string_view topic_html(const Topic& topic);
std::string topic_title(const Topic& topic);
// The one that is shown first, and those that its links lead to.
std::vector<std::string> topic_figures(const Topic& topic);

}  // namespace sakkok::client
