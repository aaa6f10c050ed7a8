#include "client/cli/slips.h"

#include "base/system/files.h"
#include "documents/mail_captions.h"
#include "documents/slips.h"

namespace sakkok::cli {
namespace {

void print_slips(Context& context, const std::vector<api::LoginSlip>& slips) {
  if (context.wants_json()) return;
  TextTable table({tr("Name"), tr("Login"), tr("One-time code"), tr("Valid until")});
  for (const api::LoginSlip& slip : slips) {
    table.add(
        {slip.account.name, slip.account.login, slip.code, context.time_text(slip.expiry_time)});
  }
  table.print();
  print(context.club().invitation);
}

void write_or_print_slips(Context& context, const std::vector<api::LoginSlip>& slips) {
  const auto path = context.find<std::filesystem::path>("--slips");
  if (!path) return print_slips(context, slips);
  try {
    export_slips(slips, context.club(), format_from_path(*path), *path);
  } catch (const Error&) {
    print_slips(context, slips);  // or the codes would be lost
    throw;
  }
  remark(tr("The slips are in {}.", path_to_utf8(*path)));
}

}  // namespace

ExportFormat format_of_new_file(const std::filesystem::path& path) {
  const ExportFormat format = format_from_path(path);
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  if (!std::filesystem::is_directory(folder)) {
    throw Error(Cause::NotFound, tr("There is no folder {}.", path_to_utf8(folder)));
  }
  return format;
}

void check_slips_file(const Context& context) {
  if (const auto path = context.find<std::filesystem::path>("--slips")) format_of_new_file(*path);
}

void hand_out_slips(Context& context, const std::vector<api::LoginSlip>& slips) {
  write_or_print_slips(context, slips);
  if (context.has("--mail-slips"))
    remark(mailed_slips_caption(context.call<rpc::MailSlips>(slips_to_mail(slips))));
}

}  // namespace sakkok::cli
