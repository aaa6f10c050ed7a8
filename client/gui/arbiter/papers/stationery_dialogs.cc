#include "base/unicode/time_zone.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/paper/page_view.h"
#include "documents/drawing/logo.h"
#include "documents/paper/paper.h"
#include "proto/settings/stationery.h"

namespace sakkok::gui {
namespace {

std::shared_ptr<const drawing::Paper> logo_on_a_card(const std::string& logo) {
  drawing::Page card{400, 180};
  card.add(drawing::LogoPlace{card.area().inset(10, 10)});
  return std::make_shared<drawing::Paper>(drawing::Paper{.logo = logo, .pages = {card}});
}

std::shared_ptr<const drawing::Paper> sample_diploma(const Club& club, api::Stationery stationery) {
  const Diplomas sample{.holders = {{tr("Anna Sample"), club.info().name, 1, 16, tr("Cup")}},
                        .venue = tr("Venue"),
                        .date = format_date(club.now(), club.info().time_zone)};
  return std::make_shared<drawing::Paper>(paper::lay_out({.title = tr("Championship"),
                                                          .parts = {sample},
                                                          .club = club.info().name,
                                                          .stationery = std::move(stationery)}));
}

}  // namespace

void edit_logo(Club& club) {
  Dialog dialog(tr("The club's logo"), 460);
  const Box body = dialog.body();
  body.paragraph(
      tr("It is printed on the club's papers and diplomas. Choose a PNG or JPEG picture."));
  const PageView view(body, "logo.view", {.height = 215});
  const Box row = body.row();
  const Label state = row.paragraph("", Font::Body, Colour::Muted);
  state.name("logo.state");
  std::optional<std::string> logo;
  const auto take = [&](std::string png) {
    view.set(logo_on_a_card(png));
    state.set(png.empty() ? tr("There is no logo.") : "");
    logo = std::move(png);
  };
  row.button("logo.choose", tr("Choose…"), [&] {
    const auto file =
        choose_file_to_open(tr("The club's logo"),
                            tr("Pictures") + " (PNG, JPEG)|*.png;*.jpg;*.jpeg;*.PNG;*.JPG;*.JPEG|" +
                                tr("All files") + "|*");
    if (!file) return;
    dialog.error().clear();
    dialog.tasks().run([file] { return drawing::read_logo(*file, kLogoPixels); }, take,
                       dialog.error().error_handler());
  });
  row.button("logo.remove", tr("Remove"), [&] { take({}); });
  club.call<api::rpc::GetStationery>(
      dialog.tasks(), {},
      [&](const api::Stationery& stored) {
        if (!logo) take(stored.logo);
      },
      dialog.error().error_handler());
  dialog.accept(tr("Save"), [&] {
    logo ? club.submit<api::rpc::SetLogo>(dialog, {.logo = *logo}) : dialog.close();
  });
  dialog.run();
}

void edit_diploma_text(Club& club) {
  Dialog dialog(tr("The diplomas' text"), 820);
  const Box halves = dialog.body().row({.height = 480, .gap = kWideGap});
  const Box form = halves.column(kGrow);
  const PageView view(halves, "diploma.view", {.width = 350});
  const TextField text = form.text_field("diploma.text", TextKind::Lines, kGrow);
  form.note(
      tr("The first line is the heading. These blanks are filled in: {}. A line whose blanks "
         "are all empty is left out.",
         blank_names()));
  const Banner fault = form.banner("diploma.fault");
  std::optional<api::Stationery> stationery;
  const Action show = [&] {
    fault.clear();
    guarded(
        [&] {
          view.set(sample_diploma(club, {stationery.value_or(api::Stationery()).logo,
                                         checked_diploma_text(text.value())}));
        },
        fault.error_handler());
  };
  const auto start_from = [&](const std::string& own) {
    text.set(own.empty() ? usual_diploma_text() : own);
    show();
  };
  text.enable(false);
  text.on_change(show);
  form.link("diploma.usual", tr("Go back to the usual text"), [&] { start_from({}); });
  club.call<api::rpc::GetStationery>(
      dialog.tasks(), {},
      [&](const api::Stationery& stored) {
        stationery = stored;
        text.enable();
        text.focus();
        start_from(stored.diploma_text);
      },
      dialog.error().error_handler());
  dialog.accept(tr("Save"), [&] {
    if (!stationery) return dialog.close();
    // Stored as none, the usual text goes on following the reader's language.
    const std::string typed = checked_diploma_text(text.value());
    club.submit<api::rpc::SetDiplomaText>(dialog,
                                          {.text = typed == usual_diploma_text() ? "" : typed});
  });
  dialog.run();
}

}  // namespace sakkok::gui
