#include "client/gui/arbiter/pc/pc_check.h"

#include <algorithm>

#include "base/system/files.h"
#include "documents/pc_captions.h"

namespace sakkok::gui {
namespace {

api::CheckPcRequest request_with_own_time() {
  return {.caller_time = std::chrono::floor<Millis>(std::chrono::system_clock::now())};
}

bool is_fault(const api::PcPoint& point) { return point.verdict == api::PcVerdict::Wrong; }

bool is_fine(const api::PcPoint& point) { return point.verdict == api::PcVerdict::Fine; }

void add_point(Box list, const api::PcPoint& point) {
  const Colour colour = is_fault(point)  ? Colour::Danger
                        : is_fine(point) ? Colour::Good
                                         : Colour::Warning;
  const std::string name = fmt::format("pc.{}", raw(point.subject));
  const Box line = list.row();
  line.column({.width = 110})
      .label(verdict_caption(point.verdict), Font::Strong, colour)
      .name(name + ".verdict");
  line.column({.width = 150}).paragraph(point.title, Font::Strong);
  const Box texts = line.column({.grow = 1, .gap = 2});
  texts.paragraph(point.finding).name(name + ".finding");
  if (!point.remedy.empty())
    texts.paragraph(point.remedy, Font::Body, colour).name(name + ".remedy");
}

class PcCheckDialog {
 public:
  explicit PcCheckDialog(Club& club) : club_(club), dialog_(tr("Check this PC"), 860) {
    const Box top = dialog_.body().row();
    summary_ = top.paragraph("", Font::Strong);
    summary_.name("pc.summary");
    top.button("pc.again", tr("Check again"), [this] { check(); });
    save_ = top.button("pc.save", tr("Save a report…"), [this] { save(); });
    save_.set_tooltip(tr("This report holds no password, key or member's name."));
    dialog_.body().rule();
    list_ = dialog_.body().scrolled({.grow = 1, .height = 420});
    check();
    dialog_.run();
  }

 private:
  void check() {
    summary_.set(tr("Checking…"));
    save_.enable(false);
    dialog_.error().clear();
    club_.call<api::rpc::CheckPc>(
        dialog_.tasks(), request_with_own_time(),
        [this](api::PcCheck answer) { show(std::move(answer)); }, dialog_.error().error_handler());
  }

  void show(api::PcCheck answer) {
    const auto faults = std::ranges::count_if(answer.points, is_fault);
    summary_.set(tr("The server's PC is {}.", answer.host_name) + " " +
                 (faults == 0 ? tr("No fault was found.")
                              : tr_count("It has {} fault.", "It has {} faults.", faults)));
    // What needs a deed comes first.
    std::ranges::stable_sort(answer.points, {}, [](const api::PcPoint& point) {
      return std::pair(!is_fault(point), is_fine(point));
    });
    list_.clear();
    for (const api::PcPoint& point : answer.points) add_point(list_, point);
    report_ = std::move(answer.report);
    save_.enable();
  }

  void save() const {
    const std::string report = report_;
    const auto file = choose_file_to_save(tr("Save a report"), tr("Text files") + " (*.txt)|*.txt",
                                          tr("sakkok-check.txt"));
    if (!file) return;
    write_file(*file, report);
    summary_.set(tr("The report is saved. Send it to whoever helps the club."));
  }

  Club& club_;
  Dialog dialog_;
  Label summary_;
  Button save_;
  Box list_;
  std::string report_;
};

}  // namespace

void check_pc(Club& club) { const PcCheckDialog dialog(club); }

PcFaults::PcFaults(Club& club, Box row) : club_(club) {
  button_ = row.button("desk.faults", "…", [this] {
    check_pc(club_);
    ask();
  });
  button_.show(false);
  tasks_.every(std::chrono::minutes(1), [this] { ask(); });
}

void PcFaults::watch(bool on) {
  if (std::exchange(is_watching_, on) == on) return;
  button_.show(on && !faults_.empty());
  ask();
}

// A failure stays quiet: the main window tells of an outage, and an older server has no check.
void PcFaults::ask() {
  if (!is_watching_) return;
  club_.call<api::rpc::CheckPc>(
      tasks_, request_with_own_time(),
      [this](api::PcCheck answer) { show(std::move(answer.points)); }, [](const Error&) {});
}

void PcFaults::show(std::vector<api::PcPoint> points) {
  std::erase_if(points, std::not_fn(is_fault));
  faults_ = std::move(points);
  std::string findings;
  for (const api::PcPoint& fault : faults_) {
    findings += (findings.empty() ? "" : "\n") + fault.finding;
  }
  button_.set_text(tr_count("{} fault on the server's PC…", "{} faults on the server's PC…",
                            std::ssize(faults_)));
  button_.set_tooltip(findings);
  button_.show(is_watching_ && !faults_.empty());
}

}  // namespace sakkok::gui
