#include "client/gui/shell/messages.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/common/dialog.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {
namespace {

using MessageWeight = client::MessageBoard::Weight;

constexpr std::array<std::pair<Tone, MessageWeight>, 4> kMessageWeights{
    {{Tone::Info, MessageWeight::Info},
     {Tone::Good, MessageWeight::Good},
     {Tone::Warning, MessageWeight::Warning},
     {Tone::Danger, MessageWeight::Danger}}};
using ToneAndWeight = decltype(kMessageWeights)::value_type;

}  // namespace

Messages::Messages(const Box& place)
    : whole_(place.column({.gap = 4})),
      alert_(whole_.banner("alert")),
      card_(whole_.column({.gap = 0})),
      announcement_(card_.banner("announcement")) {
  links_ = card_.row({.padding = 4});
  open_ = links_.link("announcement.open", {}, [this] {
    const Action open = board_.shown() != nullptr ? board_.shown()->open : Action();
    dismiss();
    guarded(open);
  });
  read_all_ = links_.link("announcement.all", {}, [this] {
    if (board_.shown() != nullptr) inform("Sakkok", std::string(board_.shown()->text));
  });
  links_.stretch();
  dismiss_ = links_.link("announcement.close", {}, [this] { dismiss(); });
  card_.show(false);
  constexpr std::chrono::seconds kStep{1};
  tasks_.every(kStep, [this, kStep] {
    // What comes while the user is in another program waits for him.
    if (board_.shown() == nullptr || !wxTheApp->IsActive() || Dialog::any_open()) return;
    board_.pass_time(kStep);
    show();
  });
}

void Messages::move_to(const Box& place) const {
  wxWindow* const panel = whole_.window();
  if (panel->GetParent() == place.window()) return;
  relayout(panel);
  panel->GetContainingSizer()->Detach(panel);
  panel->Reparent(place.window());
  place.add(panel);
  panel->SetBackgroundColour(place.window()->GetBackgroundColour());
}

void Messages::set_alert(const std::string& text, Tone tone) const {
  alert_.set(shortened(text), tone);
}

void Messages::announce(const std::string& text, Tone tone, const std::string& subject,
                        Action open) {
  board_.post({text, std::ranges::find(kMessageWeights, tone, &ToneAndWeight::first)->second,
               subject, std::move(open), from_wx(wxDateTime::Now().Format("%H:%M"))});
  show();
}

void Messages::dismiss() {
  board_.dismiss();
  show();
}

void Messages::withdraw(const std::string& subject) {
  board_.withdraw(subject);
  show();
}

void Messages::clear() {
  board_.clear();
  show();
}

void Messages::show_recent() const {
  Dialog dialog(tr("Recent messages"), 560);
  const TextField log =
      dialog.body().text_field("messages.recent", TextKind::ReadOnlyLines, {.height = 300});
  for (const client::MessageBoard::Message& message : board_.recent()) {
    log.append(message.time_of_day + "  ", Colour::Muted);
    log.append(message.text + "\n", Colour::Text);
  }
  if (board_.recent().empty()) log.append(tr("There has been no message."), Colour::Muted);
  dynamic_cast<wxTextCtrl&>(*log.window()).SetInsertionPoint(0);
  dialog.run();
}

// The lower the window, the less room it can spare for one.
std::string Messages::shortened(const std::string& text) const {
  const wxWindow* const frame = wxGetTopLevelParent(whole_.window());
  const std::size_t most = frame->ToDIP(frame->GetClientSize().y) < 600 ? 80 : 200;
  wxString line = to_wx(text);
  line.Replace("\n", " ");
  return line.length() > most ? from_wx(line.Left(most)) + "…" : from_wx(line);
}

void Messages::show() {
  const client::MessageBoard::Message* const message = board_.shown();
  card_.show(message != nullptr);
  if (message == nullptr) return;
  const std::string text = shortened(message->text);
  announcement_.set(
      text, std::ranges::find(kMessageWeights, message->weight, &ToneAndWeight::second)->first);
  if (links_.window()->SetBackgroundColour(announcement_.window()->GetBackgroundColour()))
    links_.window()->Refresh();
  open_.set_text(tr("Go there"));
  open_.show(message->open != nullptr);
  read_all_.set_text(tr("Read on"));
  read_all_.show(text.ends_with("…"));
  dismiss_.set_text(tr("Close"));
}

}  // namespace sakkok::gui
