#include "server/pc/check.h"

#include <fmt/format.h>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "base/version.h"
#include "documents/pc_captions.h"
#include "server/pc/verdicts.h"

namespace sakkok::server {
namespace {

// These lines are for a technician, and the same in every language.
std::string details_of(const PcFacts& facts) {
  std::string text = fmt::format(
      "sakk-server {}\nsystem: {}\nhost: {}\ntime: {}\nlisten: {}\n", version(), facts.system_name,
      facts.host_name, format_iso_time(facts.now, facts.time_zone), facts.listen.value_or("?"));
  for (const Adapter& adapter : facts.adapters) {
    text += fmt::format("adapter: {}/{} {}\n", adapter.address.text(), adapter.mask.text(),
                        adapter.name);
  }
  for (const std::string& trouble : facts.troubles) text += "log: " + trouble + "\n";
  return text;
}

}  // namespace

api::PcCheck check_pc(const PcFacts& facts) {
  api::PcCheck check{.host_name = facts.host_name, .points = judge(facts)};
  check.report = fmt::format("Sakkok: {}\n{}\n\n{}\n{}", tr("Check this PC"),
                             tr("This report holds no password, key or member's name."),
                             point_lines(check), details_of(facts));
  return check;
}

std::string point_lines(const api::PcCheck& check) {
  std::string lines;
  for (const api::PcPoint& point : check.points) {
    lines += fmt::format("{:<13} {}: {}{}{}\n", verdict_caption(point.verdict), point.title,
                         point.finding, point.remedy.empty() ? "" : " → ", point.remedy);
  }
  return lines;
}

}  // namespace sakkok::server
