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

void ask_for_new_championship(Club& club, const api::ChampionshipSettings& proposal) {
  Dialog dialog(tr("New championship"), kSettingsWidth);
  SettingsForm form(dialog.body(), proposal, false);
  load_seasons(club, dialog, form);
  ChampionshipId created{};
  dialog.accept(tr("Create"), [&] {
    api::ChampionshipSettings settings = form.value();
    settings.prizes = proposal.prizes;
    club.submit<api::rpc::CreateChampionship>(
        dialog, {.settings = settings},
        [&](const api::Championship& answer) { created = answer.championship_id; });
  });
  if (dialog.run()) direct_championship(club, created);
}

void ask_for_settings(OpenChampionship& directed) {
  Dialog dialog(tr("Settings of the championship"), kSettingsWidth);
  SettingsForm form(dialog.body(), directed.settings(), !directed.championship().rounds.empty());
  load_seasons(directed.club, dialog, form);
  Action instead;
  const auto leave_for = [&](void (*other)(OpenChampionship&)) {
    return [&, other] {
      instead = [&directed, other] { other(directed); };
      dialog.close();
    };
  };
  const Box rare = dialog.body().row({.gap = kWideGap});
  rare.link("settings.copy", tr("Copy to a new championship…"), leave_for(copy_championship));
  rare.link("settings.remove", tr("Remove the championship…"), leave_for(remove_championship));
  dialog.accept(tr("Save"), [&] {
    directed.submit<api::rpc::UpdateChampionship>(dialog, {.settings = form.value()});
  });
  dialog.run();
  if (instead) directed.tasks.later(instead);
}

}  // namespace

void create_championship(Club& club) {
  ask_for_new_championship(club, setting::usual_championship());
}

void copy_championship(OpenChampionship& directed) {
  ask_for_new_championship(
      directed.club,
      setting::copy_of(directed.settings(), tr("{} (copy)", directed.settings().name)));
}

void edit_settings(OpenChampionship& directed) {
  directed.if_allowed({.action = api::DeskAction::Direct},
                      [&directed] { ask_for_settings(directed); });
}

void remove_championship(OpenChampionship& directed) {
  // The right to appoint is the chief's, as this one is.
  directed.if_allowed({.action = api::DeskAction::AppointArbiter}, [&directed] {
    if (confirm(tr("Remove the championship"),
                tr("{} disappears from every list, season and rating, and games still going are "
                   "adjourned. Nothing is erased: you can bring it back under Directing.",
                   directed.settings().name),
                tr("Remove the championship"))) {
      directed.change<api::rpc::RemoveChampionship>({});
    }
  });
}

}  // namespace sakkok::gui
