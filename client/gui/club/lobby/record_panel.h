#pragma once

#include "api/players.h"
#include "client/gui/club/club.h"

namespace sakkok::gui {

// A player's places, wins by colour and kings in one of the four games, and beside them his results
// against each opponent. The UI map has profile.places, .colours, .kings and .opponents.
class RecordPanel {
 public:
  RecordPanel(Club& club, const Box& figures, const Box& opponents);
  RecordPanel(const RecordPanel&) = delete;
  RecordPanel& operator=(const RecordPanel&) = delete;

  void show(api::VariantRecord record);

 private:
  Label games_, places_, colours_;
  Table opponents_;
  api::VariantRecord record_;
};

}  // namespace sakkok::gui
