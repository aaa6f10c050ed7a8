#include "proto/settings/prizes.h"

#include <algorithm>

#include "client/cli/captions.h"
#include "client/cli/command.h"
#include "client/cli/context.h"
#include "client/cli/keywords.h"
#include "documents/captions.h"
#include "documents/ranking_tables.h"

namespace sakkok::cli {
namespace {

void print_categories(const Context& context, const api::PrizeSettings& prizes) {
  if (context.show_json(prizes)) return;
  TextTable table({tr("Category"), tr("Conditions")});
  for (const api::Category& category : prizes.categories)
    table.add({category.name, conditions_caption(category)});
  table.print();
}

void print_prizes(const Context& context, const api::PrizeSettings& prizes) {
  if (context.show_json(prizes)) return;
  TextTable table({tr("Ranking"), tr_in("prize", "Place"), tr("Prize"), tr("Amount"), ""});
  for (const api::Prize& prize : prizes.prizes) {
    const bool has_amount = prize.amount != 0;
    table.add({ranking_caption(prize.category, prize.for_clubs), std::to_string(prize.place),
               prize.title, has_amount ? number_caption(prize.amount) : "",
               has_amount ? prizes.currency : ""});
  }
  table.print();
  if (prizes.one_prize_each) print(tr("Nobody gets more than one prize."));
  print(tr_count("A club has the points of its best {} player.",
                 "A club has the points of its best {} players.", setting::team_size(prizes)));
}

template <auto kPrint>
void show_prize_settings(Context& context) {
  kPrint(context, context.call<rpc::GetChampionship>({context.championship()})
                      .settings.prizes.value_or(api::PrizeSettings()));
}

template <auto kChange, auto kPrint>
void change_prize_settings(Context& context) {
  const ChampionshipId id = context.championship();
  api::ChampionshipSettings settings = context.call<rpc::GetChampionship>({id}).settings;
  if (!settings.prizes) settings.prizes.emplace();
  kChange(context, *settings.prizes);
  context.call<rpc::UpdateChampionship>({.championship_id = id, .settings = settings});
  kPrint(context, *settings.prizes);
}

api::Category with_given_conditions(const Context& context, api::Category category) {
  context.update("--least-age", category.least_age);
  context.update("--most-age", category.most_age);
  context.update("--least-rating", category.least_rating);
  context.update("--most-rating", category.most_rating);
  context.update("--unrated", category.with_unrated);
  context.update("--club", category.club);
  if (context.has("--sex")) category.sex = read_sex("--sex", context.text("--sex"), "any");
  return category;
}

void add_category(const Context& context, api::PrizeSettings& prizes) {
  setting::add_category(prizes, with_given_conditions(context, {.name = context.text("NAME")}));
}

void set_category(const Context& context, api::PrizeSettings& prizes) {
  const std::string name = context.text("NAME");
  api::Category category = with_given_conditions(context, setting::category_named(prizes, name));
  context.update("--name", category.name);
  setting::replace_category(prizes, name, std::move(category));
}

void remove_category(const Context& context, api::PrizeSettings& prizes) {
  setting::remove_category(prizes, context.text("NAME"));
}

// With only its ranking and place.
api::Prize named_prize(const Context& context, const api::PrizeSettings& prizes) {
  if (context.has("--category") && context.has("--teams"))
    throw UsageError(tr("A prize for clubs has no category."));
  return {.category = context.has("--category")
                          ? setting::category_named(prizes, context.text("--category")).name
                          : "",
          .place = context.get<int>("PLACE"),
          .for_clubs = context.has("--teams")};
}

std::size_t index_of_prize(const Context& context, const api::PrizeSettings& prizes) {
  const api::Prize wanted = named_prize(context, prizes);
  const auto found = std::ranges::find_if(prizes.prizes, [&](const api::Prize& prize) {
    return setting::in_one_ranking(prize, wanted) && prize.place == wanted.place;
  });
  if (found == prizes.prizes.end())
    throw Error(Cause::NotFound, tr("Place {} of this ranking has no prize.", wanted.place));
  return found - prizes.prizes.begin();
}

api::Prize with_given_worth(const Context& context, api::Prize prize) {
  context.update("--title", prize.title);
  context.update("--amount", prize.amount);
  return prize;
}

void add_prize(const Context& context, api::PrizeSettings& prizes) {
  setting::add_prize(prizes, with_given_worth(context, named_prize(context, prizes)));
}

void set_prize(const Context& context, api::PrizeSettings& prizes) {
  const std::size_t index = index_of_prize(context, prizes);
  setting::replace_prize(prizes, index, with_given_worth(context, prizes.prizes[index]));
}

void remove_prize(const Context& context, api::PrizeSettings& prizes) {
  prizes.prizes.erase(prizes.prizes.begin() + index_of_prize(context, prizes));
}

void set_prize_rules(const Context& context, api::PrizeSettings& prizes) {
  context.update("--one-each", prizes.one_prize_each);
  if (const auto size = context.find<int>("--team-size")) setting::set_team_size(prizes, *size);
  if (context.has("--currency")) setting::set_currency(prizes, context.text("--currency"));
}

}  // namespace

Commands prize_commands() {
  const Parameters category{kChampionship, {"NAME", "The category's name"}};
  const Parameters conditions{
      {"[--least-age N]", "The age reached in the championship's year; 0 is no limit"},
      {"[--most-age N]", "Likewise"},
      {"[--sex SEX]", "female, male or any"},
      {"[--least-rating N]", "The entry's chess rating; 0 is no limit"},
      {"[--most-rating N]", "Likewise"},
      {"[--unrated yes|no]", "Whether those with no rating are within its limits; at first no"},
      {"[--club NAME]", "Only that club's players"}};
  const Parameters prize{kChampionship,
                         {"PLACE", "From 1"},
                         {"[--category NAME]", "In that category; by default among all players"},
                         {"[--teams]", "In the clubs' ranking"}};
  const Parameters worth{{"[--title TEXT]", "What is given, such as a cup"},
                         {"[--amount N]", "Money"}};
  return {
      {"category", "Rankings by age, sex, rating or club"},
      {"category add", "Add a category to a championship (arbiter)", category + conditions,
       change_prize_settings<add_category, print_categories>},
      {"category set", "Change a category (arbiter)",
       category + conditions + Parameters{{"[--name NAME]", "Its new name"}},
       change_prize_settings<set_category, print_categories>},
      {"category remove", "Remove a category and its prizes (arbiter)", category,
       change_prize_settings<remove_category, print_categories>},
      {"category list",
       "List a championship's categories",
       {kChampionship},
       show_prize_settings<print_categories>},
      {"prize", "What a championship awards; `standings --prizes` shows who gets it"},
      {"prize add", "Offer a prize for a place (arbiter)", prize + worth,
       change_prize_settings<add_prize, print_prizes>},
      {"prize set", "Change a place's prize (arbiter)", prize + worth,
       change_prize_settings<set_prize, print_prizes>},
      {"prize remove", "Remove a place's prize (arbiter)", prize,
       change_prize_settings<remove_prize, print_prizes>},
      {"prize rules",
       "Set how prizes are awarded and clubs ranked (arbiter)",
       {kChampionship,
        {"[--one-each yes|no]", "Nobody gets more than one prize"},
        {"[--team-size N]", "A club is ranked by its N best players; at first 3"},
        {"[--currency TEXT]", "Of the amounts, such as Ft"}},
       change_prize_settings<set_prize_rules, print_prizes>},
      {"prize list",
       "List the prizes on offer",
       {kChampionship},
       show_prize_settings<print_prizes>},
  };
}

}  // namespace sakkok::cli
