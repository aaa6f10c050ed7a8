#include "client/core/views/game_captions.h"
#include "client/gui/club/disputes/disputes.h"
#include "client/gui/club/disputes/ruling_form.h"
#include "client/gui/club/places.h"
#include "client/gui/club/play/people.h"

namespace sakkok::gui {
namespace {

// Nothing can be confirmed but what has just been previewed.
class RulingDialog {
 public:
  RulingDialog(Club& club, GameId game, std::optional<api::Dispute> dispute)
      : club_(club),
        game_(game),
        dispute_(std::move(dispute)),
        dialog_(dispute_ ? tr("Decide the case") : tr("Make a ruling"), 560),
        occasion_(dialog_.body().paragraph(tr("Opening the game…"), Font::Strong)),
        fields_(dialog_.body().column()) {
    const Box card = dialog_.body().card();
    card.paragraph(tr("What it will do"), Font::Strong);
    effects_ = card.paragraph({});
    effects_.name("ruling.effects");
    confirm_ = dialog_.accept(tr("Confirm"), [this] { confirm(); });
    confirm_.enable(false);
    dialog_.tasks().run(
        [server = club.server(), game] {
          return std::pair(server.call<api::rpc::GetGame>({game}), read_people(server));
        },
        [this](std::pair<api::GameView, std::vector<api::Person>> found) {
          guarded([&] { build(found.first, std::move(found.second)); },
                  dialog_.error().error_handler());
        },
        dialog_.error().error_handler());
  }

  bool run() { return dialog_.run(); }

 private:
  void build(const api::GameView& view, std::vector<api::Person> people) {
    occasion_.set(occasion_caption(view.summary));
    form_ = std::make_unique<RulingForm>(fields_, view, std::move(people), dispute_,
                                         [this] { preview(); });
    preview();
  }

  void preview() {
    if (is_sending_) return;
    confirm_.enable(false);
    previews_.forget();
    const auto show = [this](const api::RulingPreview& preview) {
      std::string lines;
      for (const std::string& effect : preview.effects)
        lines += (lines.empty() ? "• " : "\n• ") + effect;
      effects_.set(lines);
      effects_.set_colour(Colour::Text);
      seen_event_ = preview.before.last_event;
      confirm_.enable();
    };
    const auto refuse = [this](const Error& error) {
      effects_.set(error.what());
      effects_.set_colour(Colour::Danger);
    };
    const api::Decision decision = form_->decision();
    if (dispute_) {
      club_.call<api::rpc::PreviewDecision>(previews_, {dispute_->dispute_id, decision}, show,
                                            refuse);
    } else if (decision.ruling) {
      club_.call<api::rpc::PreviewRuling>(previews_, {game_, *decision.ruling}, show, refuse);
    }
  }

  void confirm() {
    const api::Decision decision = form_->decision();
    if (decision.reason.empty()) {
      throw Error(Cause::BadInput, tr("Write the reason. The players will read it."));
    }
    is_sending_ = true;
    confirm_.enable(false);
    const auto done = [this](const auto&) { dialog_.close(); };
    // If play has moved on, the arbiter is shown what the ruling would do now.
    const auto refused = [this](const Error& error) {
      is_sending_ = false;
      dialog_.error().set(error.what(), Tone::Danger);
      preview();
    };
    if (dispute_) {
      club_.call<api::rpc::DecideDispute>(dialog_.tasks(),
                                          {.dispute_id = dispute_->dispute_id,
                                           .decision = decision,
                                           .seen_event = seen_event_,
                                           .on_appeal = dispute_->appeal.has_value()},
                                          done, refused);
    } else if (decision.ruling) {
      club_.call<api::rpc::MakeRuling>(
          dialog_.tasks(),
          {.game_id = game_, .ruling = *decision.ruling, .seen_event = seen_event_}, done, refused);
    }
  }

  Club& club_;
  GameId game_;
  std::optional<api::Dispute> dispute_;
  Dialog dialog_;
  Label occasion_;
  Box fields_;
  Label effects_;
  Button confirm_;
  std::unique_ptr<RulingForm> form_;
  int seen_event_ = 0;
  bool is_sending_ = false;
  Tasks previews_;
};

}  // namespace

bool rule_on_game(Club& club, GameId game) { return RulingDialog(club, game, std::nullopt).run(); }

bool decide_case(Club& club, const api::Dispute& dispute) {
  return RulingDialog(club, dispute.game.game_id, dispute).run();
}

}  // namespace sakkok::gui
