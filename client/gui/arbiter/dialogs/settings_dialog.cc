#include "client/gui/arbiter/arbiter.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/settings_form.h"
#include "proto/settings/settings.h"

namespace sakkok::gui {
namespace {

constexpr int kSettingsWidth = 700;

void load_seasons(Club& club, Dialog& dialog, SettingsForm& form) {
  club.call<api::rpc::ListSeasons>(
      dialog.tasks(), {},
      [&form](api::ListSeasonsResponse answer) { form.offer_seasons(std::move(answer.seasons)); },
      dialog.error().error_handler());
}

}  // namespace

void create_championship(Club& club) {
  Dialog dialog(tr("New championship"), kSettingsWidth);
  SettingsForm form(dialog.body(), setting::usual_championship(), false);
  load_seasons(club, dialog, form);
  ChampionshipId created{};
  dialog.accept(tr("Create"), [&] {
    club.submit<api::rpc::CreateChampionship>(
        dialog, {.settings = form.value()},
        [&](const api::Championship& answer) { created = answer.championship_id; });
  });
  if (dialog.run()) direct_championship(club, created);
}

void edit_settings(OpenChampionship& directed) {
  Dialog dialog(tr("Settings of the championship"), kSettingsWidth);
  SettingsForm form(dialog.body(), directed.settings(), !directed.championship().rounds.empty());
  load_seasons(directed.club, dialog, form);
  dialog.accept(tr("Save"), [&] {
    directed.submit<api::rpc::UpdateChampionship>(dialog, {.settings = form.value()});
  });
  dialog.run();
}

}  // namespace sakkok::gui
