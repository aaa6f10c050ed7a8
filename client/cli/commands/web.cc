#include "base/system/files.h"
#include "client/cli/command.h"
#include "client/cli/context.h"
#include "client/cli/slips.h"
#include "documents/slips.h"
#include "documents/web_address.h"

namespace sakkok::cli {
namespace {

void print_web(const Context& context, const api::WebStatus& web) {
  if (!web.failure.empty()) throw Error(Cause::WrongState, web.failure);
  context.report(web, web.address.empty() ? tr("The web pages are off.")
                                          : tr("The club's web pages: {}", web.address));
}

void update_web(Context& context) {
  print_web(context, context.call<rpc::UpdateWeb>(
                         {.switched_on = context.find<bool>("--on"),
                          .port = context.find<int>("--port"),
                          .public_address = context.find<std::string>("--address")}));
}

void print_link(Context& context) {
  const ChampionshipId id = context.championship();
  if (context.has("PLAYER")) {
    const api::PersonalLink link =
        context
            .call<rpc::MakePersonalLinks>(
                {.championship_id = id, .account_ids = {context.player()}})
            .links.at(0);
    return context.report(link, link.address);
  }
  const api::Championship championship = context.call<rpc::GetChampionship>({id});
  if (if_public(championship) == ChampionshipId{})
    throw Error(Cause::WrongState,
                tr("{} is not public. Set --public yes first.", championship.settings.name));
  const std::string address = championship_address(context.call<rpc::GetWeb>().address, id);
  if (address.empty())
    throw Error(Cause::WrongState,
                tr("The web pages are off. An administrator turns them on under Club and server."));
  context.report(api::PersonalLink{.address = address}, address);
}

void write_phone_slips(Context& context) {
  const auto file = context.get<std::filesystem::path>("FILE");
  const ExportFormat format = format_of_new_file(file);
  const api::Championship championship =
      context.call<rpc::GetChampionship>({context.championship()});
  api::MakePersonalLinksRequest request{.championship_id = championship.championship_id};
  for (const api::Entry& entry : championship.entries) {
    if (context.has("--all") && !entry.withdrawn)
      request.account_ids.push_back(entry.person.account_id);
  }
  const api::PersonalLinks links = context.call<rpc::MakePersonalLinks>(request);
  if (links.links.empty())
    throw Error(Cause::WrongState,
                tr("Every player has a slip already. Add --all to replace them."));
  write_file(file, render_report(phone_slips_report(links, championship.settings.name), format),
             Readers::OwnerOnly);
  context.report(links, tr("The slips are in {}.", path_to_utf8(file)));
}

}  // namespace

Commands web_commands() {
  return {
      {"web", "The club's pages for phones"},
      {"web show",
       "Show their address",
       {},
       [](Context& context) { print_web(context, context.call<rpc::GetWeb>()); }},
      {"web set",
       "Turn them on or off (administrator)",
       {{"[--on yes|no]", "Whether they are served"},
        {"[--port N]", "At first 7256"},
        {"[--address URL]",
         "Where a reverse proxy offers them; empty is the server's own address"}},
       update_web},
      {"web link",
       "Print a public championship's address, or a player's new personal link",
       {kChampionship, {"[PLAYER]", "His earlier link ends"}},
       print_link},
      {"web slips",
       "Make personal links for the players who have none, as slips with QR codes (arbiter)",
       {kChampionship,
        {"FILE", "Such as slips.pdf"},
        {"[--all]", "For every player; their earlier links end"}},
       write_phone_slips},
  };
}

}  // namespace sakkok::cli
