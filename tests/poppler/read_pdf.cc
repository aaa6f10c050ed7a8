#include "tests/poppler/read_pdf.h"

#include <cstdlib>
#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>

#include "base/system/files.h"

namespace sakkok::test {
namespace {

std::string on_one_line(const std::string& text) {
  std::istringstream words(text);
  std::string line;
  for (std::string word; words >> word;) line += word + " ";
  return line;
}

}  // namespace

Pdf read_pdf(const std::filesystem::path& file) {
  const TemporaryFolder folder;
  std::filesystem::copy_file(file, folder.path() / "in.pdf");
  const std::string command =
      "cd '" + path_to_utf8(folder.path()) +
      "' && { pdftotext -bbox in.pdf words && pdftotext -raw in.pdf text && "
      "pdffonts in.pdf >fonts && pdfimages -list in.pdf >images; } 2>errors";
  const int status = std::system(command.c_str());
  const std::string errors = read_file(folder.path() / "errors");
  if (status != 0 || !errors.empty()) throw std::runtime_error("poppler: " + errors);

  Pdf pdf{.fonts = read_file(folder.path() / "fonts"),
          .images = read_file(folder.path() / "images")};
  std::istringstream texts(read_file(folder.path() / "text"));
  pugi::xml_document words;
  words.load_file((folder.path() / "words").c_str());
  for (const pugi::xml_node& node :
       words.child("html").child("body").child("doc").children("page")) {
    PdfPage& page = pdf.pages.emplace_back(
        PdfPage{node.attribute("width").as_double(), node.attribute("height").as_double()});
    for (const pugi::xml_node& word : node) {
      const auto edge = [&](const char* name) { return word.attribute(name).as_double(); };
      page.words.push_back(
          {word.child_value(), edge("xMin"), edge("yMin"), edge("xMax"), edge("yMax")});
    }
    std::getline(texts, page.text, '\f');
    page.text = on_one_line(page.text);
    pdf.text += page.text;
  }
  return pdf;
}

}  // namespace sakkok::test
