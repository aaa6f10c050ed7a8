#pragma once

#include <filesystem>
#include <string>
#include <vector>

// PDF files as poppler reads them.
namespace sakkok::test {

struct PdfWord {
  std::string text;
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

struct PdfPage {
  double width = 0;
  double height = 0;
  std::vector<PdfWord> words;
  std::string text;  // in the order of drawing, with one space between words
};

struct Pdf {
  std::vector<PdfPage> pages;
  std::string text;
  std::string fonts;   // what pdffonts says
  std::string images;  // what pdfimages -list says
};

// Throws if poppler has any complaint.
Pdf read_pdf(const std::filesystem::path& file);

}  // namespace sakkok::test
