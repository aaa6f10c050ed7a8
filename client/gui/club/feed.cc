#include "client/gui/club/feed.h"

#include <wx/window.h>

#include <algorithm>

namespace sakkok::gui {

Feed::Feed(Club& club, Banner errors, Triggers triggers) : club_(club), errors_(errors) {
  // A busy round sends notices faster than anyone reads, so they only mark the screen as stale.
  constexpr Millis kPace{300};
  tasks_.every(kPace, [this] {
    const wxWindow* const banner = errors_.window();
    if (banner == nullptr || banner->GetParent()->IsShownOnScreen()) read_if_due();
  });
  if (triggers.period != Millis{}) tasks_.every(triggers.period, [this] { is_stale_ = true; });
  if (triggers.lobby != Lobby::Ignored) {
    club.listen_to_lobby(tasks_, [this, wanted = triggers.lobby](bool is_about_me) {
      if (is_about_me || wanted == Lobby::Everything) is_stale_ = true;
    });
  }
  club.listen(tasks_, [this, triggers = std::move(triggers)](const api::Notice& notice) {
    const bool is_elsewhere = triggers.championship != ChampionshipId{} &&
                              notice.championship_id != ChampionshipId{} &&
                              notice.championship_id != triggers.championship;
    const bool concerns = std::ranges::count(triggers.kinds, notice.kind) > 0 && !is_elsewhere;
    if (concerns || notice.kind == api::NoticeKind::CaughtUp) is_stale_ = true;
  });
}

void Feed::refresh() {
  is_stale_ = true;
  read_if_due();
}

void Feed::read_if_due() {
  if (!is_stale_ || is_reading_ || !start_) return;
  is_stale_ = false;
  is_reading_ = true;
  start_();
}

void Feed::finish(const std::optional<Error>& error) {
  is_reading_ = false;
  // The main window tells of an outage. Here it only means reading again.
  const bool complains = error && error->cause() != Cause::Unavailable;
  if (error && !complains) is_stale_ = true;
  if (errors_.window() == nullptr || !(complains || has_complained_)) return;
  errors_.set(complains ? error->what() : "", Tone::Danger);
  has_complained_ = complains;
}

}  // namespace sakkok::gui
