#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include "documents/drawing/output.h"
#include "documents/report.h"

namespace sakkok {

enum class ExportFormat {
  Pdf,
  Html,
  Xlsx,
  ExcelCsv,        // what Hungarian Excel opens by double click
  Csv,             // RFC 4180, UTF-8
  Windows1250Csv,  // as ExcelCsv, for programs that know no Unicode
  Json,
};
inline constexpr std::array kExportFormats{
    ExportFormat::Pdf, ExportFormat::Html,           ExportFormat::Xlsx, ExportFormat::ExcelCsv,
    ExportFormat::Csv, ExportFormat::Windows1250Csv, ExportFormat::Json};

std::string_view format_key(ExportFormat format);        // "excel-csv", for a command line
std::string_view format_extension(ExportFormat format);  // ".csv"
std::string format_description(ExportFormat format);
ExportFormat format_from_key(std::string_view key);
ExportFormat format_from_path(const std::filesystem::path& path);  // .csv is the plain one

// The bytes of the file. A CSV holds the report's first table and nothing else.
std::string render_report(const Report& report, ExportFormat format,
                          const drawing::PageProgress& progress = {});

// The file is written whole, or stays as it was.
void export_report(const Report& report, ExportFormat format, const std::filesystem::path& path);

// A title as a file's name that Windows accepts.
std::string safe_file_name(std::string_view title);

}  // namespace sakkok
