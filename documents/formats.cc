#include "documents/formats.h"

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "base/unicode/text.h"
#include "documents/paper/paper.h"
#include "documents/writers.h"

namespace sakkok {
namespace {

struct FormatFacts {
  std::string_view key;
  std::string_view extension;
  std::string_view description;
};

// In the order of ExportFormat.
constexpr std::array<FormatFacts, kExportFormats.size()> kFormatFacts{{
    {"pdf", ".pdf", tr_later("Pages to print (PDF)")},
    {"html", ".html", tr_later("Web page (HTML)")},
    {"xlsx", ".xlsx", tr_later("Excel workbook (XLSX)")},
    {"excel-csv", ".csv", tr_later("CSV for Hungarian Excel")},
    {"csv", ".csv", tr_later("Plain CSV")},
    {"csv-1250", ".csv", tr_later("CSV for old programs (Windows-1250)")},
    {"json", ".json", tr_later("Data for other programs (JSON)")},
}};

const FormatFacts& facts_of(ExportFormat format) {
  return kFormatFacts[static_cast<std::size_t>(format)];
}

[[noreturn]] void refuse_format(std::string_view name) {
  std::string known;
  for (const FormatFacts& facts : kFormatFacts) {
    known.append(known.empty() ? "" : ", ").append(facts.key);
  }
  throw Error(Cause::BadInput, tr("\"{0}\" names no format. The formats are: {1}.", name, known));
}

}  // namespace

std::string_view format_key(ExportFormat format) { return facts_of(format).key; }
std::string_view format_extension(ExportFormat format) { return facts_of(format).extension; }
std::string format_description(ExportFormat format) { return tr(facts_of(format).description); }

ExportFormat format_from_key(std::string_view key) {
  for (const ExportFormat format : kExportFormats) {
    if (format_key(format) == key) return format;
  }
  refuse_format(key);
}

ExportFormat format_from_path(const std::filesystem::path& path) {
  const std::string extension = fold_case(path_to_utf8(path.extension()));
  if (extension.empty()) refuse_format(path_to_utf8(path));
  return format_from_key(extension == ".htm" ? "html" : extension.substr(1));
}

std::string render_report(const Report& report, ExportFormat format,
                          const drawing::PageProgress& progress) {
  constexpr CsvDialect kHungarian{.separator = ';', .decimal_mark = ','};
  switch (format) {
    case ExportFormat::Pdf: return drawing::write_pdf(paper::lay_out(report), progress);
    case ExportFormat::Html: return write_html(report);
    case ExportFormat::Xlsx: return write_xlsx(report);
    case ExportFormat::Json: return write_json(report);
    case ExportFormat::ExcelCsv:
      return std::string(kByteOrderMark) + write_csv(report.tables.at(0), kHungarian);
    case ExportFormat::Windows1250Csv:
      return encode_windows_1250(write_csv(report.tables.at(0), kHungarian));
    default: return write_csv(report.tables.at(0), {.separator = ',', .decimal_mark = '.'});
  }
}

void export_report(const Report& report, ExportFormat format, const std::filesystem::path& path) {
  write_file(path, render_report(report, format));
}

std::string safe_file_name(std::string_view title) {
  std::string name(title);
  for (char& mark : name) {
    if (std::string_view(R"(<>:"/\|?*.)").find(mark) != std::string_view::npos) mark = ' ';
  }
  name = tidy_text(name);
  return name.empty() ? "sakkok" : name;
}

}  // namespace sakkok
