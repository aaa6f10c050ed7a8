#include "client/gui/arbiter/dialogs/prizes_dialog.h"

#include "client/core/directing/typed_numbers.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "documents/captions.h"
#include "documents/ranking_tables.h"
#include "proto/settings/prizes.h"

namespace sakkok::gui {
namespace {

// "from [ ] to [ ]". The UI map calls them category.least_NAME and category.most_NAME.
class LimitFields {
 public:
  LimitFields(Box form, const std::string& name, std::string label, int least, int most)
      : label_(std::move(label)) {
    const Box row = form.field(label_);
    least_ = row.text_field("category.least_" + name, TextKind::Line, {.width = 80});
    row.label("–");
    most_ = row.text_field("category.most_" + name, TextKind::Line, {.width = 80});
    least_.set(client::limit_text(least));
    most_.set(client::limit_text(most));
  }

  int least() const { return client::parse_limit(least_.value(), label_); }
  int most() const { return client::parse_limit(most_.value(), label_); }

 private:
  std::string label_;
  TextField least_;
  TextField most_;
};

// `keep` may throw an Error, which leaves the form open.
void ask_for_category(const api::Category& category,
                      const std::function<void(api::Category)>& keep) {
  Dialog dialog(tr("Category"), 560);
  const Box form = dialog.body();
  const TextField name = text_line(form, "category.name", tr("Name"), category.name);
  const LimitFields age(form, "age", tr("Age"), category.least_age, category.most_age);
  const Choice sex =
      form.field(tr("Sex")).choice("category.sex", {tr("anybody"), tr("women"), tr("men")});
  sex.select(raw(category.sex));
  const LimitFields rating(form, "rating", tr("Chess rating"), category.least_rating,
                           category.most_rating);
  const CheckBox unrated = form.field("").check_box(
      "category.unrated", tr("Also those with no rating"), category.with_unrated);
  const TextField club = text_line(form, "category.club", tr("Club"), category.club);
  form.note(
      tr("Fill in only the conditions that you need. The limits are included, and the age is the "
         "one reached in the championship's year."));
  name.focus();
  const Button done = dialog.accept(tr("OK"), [&] {
    keep({.name = name.value(),
          .least_age = age.least(),
          .most_age = age.most(),
          .sex = static_cast<api::Sex>(sex.index()),
          .least_rating = rating.least(),
          .most_rating = rating.most(),
          .club = club.value(),
          .with_unrated = unrated.value()});
    dialog.close();
  });
  done.name("category.ok");
  dialog.run();
}

int next_free_place(const api::PrizeSettings& prizes, const api::Prize& ranking) {
  int last = 0;
  for (const api::Prize& prize : prizes.prizes) {
    if (setting::in_one_ranking(prize, ranking)) last = std::max(last, prize.place);
  }
  return std::min(last + 1, setting::kLastPrizePlace);
}

void ask_for_prize(const api::PrizeSettings& prizes, const api::Prize& prize,
                   const std::function<void(api::Prize)>& keep) {
  std::vector<api::Prize> rankings(1);
  for (const api::Category& category : prizes.categories)
    rankings.push_back({.category = category.name});
  rankings.push_back({.for_clubs = true});
  std::vector<std::string> captions(rankings.size());
  std::ranges::transform(rankings, captions.begin(), [](const api::Prize& each) {
    return ranking_caption(each.category, each.for_clubs);
  });
  const auto own = std::ranges::find_if(rankings, std::bind_front(setting::in_one_ranking, prize));

  Dialog dialog(tr("Prize"), 560);
  const Box form = dialog.body();
  const Choice ranking = form.field(tr("Ranking")).choice("prize.ranking", captions);
  ranking.select(static_cast<int>(own - rankings.begin()));
  const NumberField place =
      form.field(tr_in("prize", "Place"))
          .number_field("prize.place", 1, setting::kLastPrizePlace, prize.place);
  ranking.on_change([&] {
    const api::Prize& chosen = rankings.at(ranking.index());
    place.set(setting::in_one_ranking(chosen, prize) ? prize.place
                                                     : next_free_place(prizes, chosen));
  });
  const TextField title =
      text_line(form, "prize.title", tr("What is given, such as a cup"), prize.title);
  const TextField amount = text_line(form, "prize.amount", tr("Amount"),
                                     prize.amount == 0 ? "" : number_caption(prize.amount));
  title.focus();
  const Button done = dialog.accept(tr("OK"), [&] {
    api::Prize typed = rankings.at(ranking.index());
    typed.place = place.value();
    typed.title = title.value();
    typed.amount = client::parse_amount(amount.value(), tr("Amount"));
    keep(std::move(typed));
    dialog.close();
  });
  done.name("prize.ok");
  dialog.run();
}

class PrizesDialog {
 public:
  explicit PrizesDialog(OpenChampionship& directed)
      : directed_(directed),
        prizes_(directed.settings().prizes.value_or(api::PrizeSettings())),
        dialog_(tr("Prizes and categories"), 940) {
    const Box lists = dialog_.body().row({.height = 330, .gap = kWideGap});
    build_categories(lists.column({.grow = 2}));
    build_prizes(lists.column({.grow = 3}));
    build_rules(dialog_.body());
    show_lists();
    dialog_.accept(tr("Save"), [this] { save(); });
  }

  void run() { dialog_.run(); }

 private:
  void build_categories(Box box) {
    box.label(tr("Categories"), Font::Strong);
    categories_ = box.table("prizes.categories", {{tr("Name"), 110}, {.title = tr("Conditions")}});
    categories_.set_empty_text(
        tr("A category ranks the players of an age, a sex, a rating or a club."));
    categories_.on_open([this](std::size_t) { change_category(); });
    categories_.on_select([this] { enable_buttons(); });
    const Box row = box.row();
    row.button("prizes.add_category", tr("Add…"), [this] { add_category(); });
    for_category_ = {
        row.button("prizes.change_category", tr("Change…"), [this] { change_category(); }),
        row.button("prizes.remove_category", tr("Remove"), [this] { remove_category(); })};
  }

  void build_prizes(Box box) {
    box.label(tr("Prizes"), Font::Strong);
    // Their order decides between equal prizes, so the list is not for sorting.
    list_ =
        box.table("prizes.list",
                  {{.title = tr("Ranking"), .sorts = false},
                   {.title = tr_in("prize", "Place"), .width = 80, .numeric = true, .sorts = false},
                   {.title = tr("Prize"), .sorts = false},
                   {.title = tr("Amount"), .width = 90, .numeric = true, .sorts = false}});
    list_.set_empty_text(
        tr("A prize is for a place among all players, in a category or among the clubs."));
    list_.on_open([this](std::size_t) { change_prize(); });
    list_.on_select([this] { enable_buttons(); });
    const Box row = box.row();
    row.button("prizes.add_prize", tr("Add…"), [this] { add_prize(); });
    for_prize_ = {row.button("prizes.change_prize", tr("Change…"), [this] { change_prize(); }),
                  row.button("prizes.remove_prize", tr("Remove"), [this] { remove_prize(); }),
                  row.step_button("prizes.move_up", tr("Move up"), [this] { move_prize_up(); })};
  }

  void build_rules(Box box) {
    one_each_ = box.check_box("prizes.one_each", tr("Nobody gets more than one prize."),
                              prizes_.one_prize_each);
    box.note(
        tr("Who could have several then gets the most valuable, and the others pass down. A prize "
           "without an amount is worth more than all that are listed after it."));
    currency_ = box.field(tr("Currency"), kFormLabelWidth)
                    .text_field("prizes.currency", TextKind::Line, {.width = 80});
    currency_.set(prizes_.currency);
    team_size_ = box.field(tr("Players who count for a club"), kFormLabelWidth)
                     .number_field("prizes.team_size", 1, setting::kLargestTeamSize,
                                   setting::team_size(prizes_));
  }

  void show_lists() {
    std::vector<Row> categories;
    categories.reserve(prizes_.categories.size());
    for (const api::Category& category : prizes_.categories)
      categories.push_back({{category.name, conditions_caption(category)}});
    categories_.set_rows(std::move(categories));
    std::vector<Row> prizes;
    prizes.reserve(prizes_.prizes.size());
    for (const api::Prize& prize : prizes_.prizes) {
      prizes.push_back(
          {{ranking_caption(prize.category, prize.for_clubs), std::to_string(prize.place),
            prize.title, prize.amount == 0 ? "" : number_caption(prize.amount)}});
    }
    list_.set_rows(std::move(prizes));
    enable_buttons();
  }

  void enable_buttons() const {
    for (const Button& button : for_category_) button.enable(categories_.selected().has_value());
    for (const Button& button : for_prize_) button.enable(list_.selected().has_value());
  }

  void add_category() {
    ask_for_category({}, [this](api::Category category) {
      setting::add_category(prizes_, std::move(category));
    });
    show_lists();
  }

  void change_category() {
    const api::Category old = prizes_.categories.at(categories_.selected().value());
    ask_for_category(old, [&](api::Category category) {
      setting::replace_category(prizes_, old.name, std::move(category));
    });
    show_lists();
  }

  void remove_category() {
    const std::string name = prizes_.categories.at(categories_.selected().value()).name;
    if (std::ranges::count(prizes_.prizes, name, &api::Prize::category) > 0 &&
        !confirm(name, tr("Remove this category with its prizes?"), tr("Remove")))
      return;
    setting::remove_category(prizes_, name);
    for (const Table& table : {categories_, list_}) table.select({});
    show_lists();
  }

  // It proposes the next place of the last prize's ranking.
  void add_prize() {
    api::Prize next;
    if (!prizes_.prizes.empty())
      next = {.category = prizes_.prizes.back().category,
              .for_clubs = prizes_.prizes.back().for_clubs};
    next.place = next_free_place(prizes_, next);
    ask_for_prize(prizes_, next,
                  [this](api::Prize prize) { setting::add_prize(prizes_, std::move(prize)); });
    show_lists();
  }

  void change_prize() {
    const std::size_t row = list_.selected().value();
    const api::Prize old = prizes_.prizes.at(row);
    ask_for_prize(prizes_, old, [&](api::Prize prize) {
      setting::replace_prize(prizes_, row, std::move(prize));
    });
    show_lists();
  }

  void remove_prize() {
    prizes_.prizes.erase(prizes_.prizes.begin() + list_.selected().value());
    list_.select({});
    show_lists();
  }

  void move_prize_up() {
    const std::size_t row = list_.selected().value();
    if (row == 0) return;
    std::swap(prizes_.prizes[row], prizes_.prizes[row - 1]);
    list_.select(row - 1);
    show_lists();
  }

  void save() {
    prizes_.one_prize_each = one_each_.value();
    setting::set_currency(prizes_, currency_.value());
    if (team_size_.value() != setting::team_size(prizes_))
      setting::set_team_size(prizes_, team_size_.value());
    api::ChampionshipSettings settings = directed_.settings();
    settings.prizes = prizes_;
    directed_.submit<api::rpc::UpdateChampionship>(dialog_, {.settings = std::move(settings)});
  }

  OpenChampionship& directed_;
  api::PrizeSettings prizes_;
  Dialog dialog_;
  Table categories_;
  Table list_;
  std::vector<Button> for_category_;
  std::vector<Button> for_prize_;
  CheckBox one_each_;
  TextField currency_;
  NumberField team_size_;
};

}  // namespace

void edit_prizes(OpenChampionship& directed) { PrizesDialog(directed).run(); }

}  // namespace sakkok::gui
