#include "server/championships/seating_warnings.h"

#include "base/translate.h"
#include "engine/tournament/warnings.h"
#include "server/championships/seater.h"

namespace sakkok::server {
namespace {

void warn_of_qualification(const Seater& seater, const tournament::Round& finals,
                           std::vector<std::string>& sentences) {
  const std::optional<tournament::Round> due = seater.finals_due(finals);
  if (!due) return;
  for (const AccountId entrant : seater.placed(finals)) {
    if (!seater.has_seat(*due, entrant) && seater.is_available(entrant))
      sentences.push_back(
          tr("{} has a seat, but has not qualified.", seater.entrants().name(entrant)));
  }
  for (const AccountId entrant : seater.placed(*due)) {
    if (!seater.has_seat(finals, entrant))
      sentences.push_back(
          tr("{} has qualified, but has no seat.", seater.entrants().name(entrant)));
  }
}

}  // namespace

bool rests_on_corrected_result(const ChampionshipRecord& record, const db::StoredRound& round) {
  if (!round.outdated || round.state == api::RoundState::Annulled) return false;
  if (round.stage == api::Stage::Main) {
    const api::Format format = record.settings.format;
    return (format == api::Format::Swiss || format == api::Format::PairsSwiss) &&
           round.state != api::RoundState::Finished;
  }
  const Seater seater(record);
  const tournament::Round finals = to_tournament(round, seater.entrants());
  const std::optional<tournament::Round> due = seater.finals_due(finals);
  return !due || seater.companies(*due) != seater.companies(finals);
}

std::vector<std::string> seating_warnings(const ChampionshipRecord& record,
                                          const db::StoredRound& round) {
  const Seater seater(record);
  const Entrants& entrants = seater.entrants();
  const tournament::Round draft = to_tournament(round, entrants);
  std::vector<std::string> sentences;
  if (rests_on_corrected_result(record, round)) {
    sentences.push_back(
        round.is_in_preparation()
            ? tr("A result has been corrected since this round was drawn. Draw it again.")
            : tr("A result has been corrected since this round was drawn. To draw it again, annul "
                 "it."));
  }
  if (round.stage != api::Stage::Main) warn_of_qualification(seater, draft, sentences);
  if (!round.is_in_preparation()) return sentences;

  const std::size_t earlier = sentences.size();
  for (const AccountId entrant : seater.leavers(draft))
    sentences.push_back(tr("{} no longer plays in this round.", entrants.name(entrant)));
  for (const AccountId entrant : seater.newcomers(draft))
    sentences.push_back(tr("{} has come since the draw.", entrants.name(entrant)));
  if (sentences.size() > earlier) {
    sentences.push_back(
        seater.mended(draft)
            ? tr("When the round is published or started, free seats go to those who have none.")
            : tr("When the round is published or started, it is drawn anew."));
  }
  const auto name_of = [&](AccountId player) { return entrants.name(entrants.entrant_of(player)); };
  for (const tournament::Warning& warning :
       tournament::warnings_for(to_tournament(record), draft)) {
    sentences.push_back(tournament::describe(warning, name_of));
  }
  return sentences;
}

}  // namespace sakkok::server
