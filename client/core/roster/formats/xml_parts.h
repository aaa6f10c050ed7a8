#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/roster/zip_archive.h"

// The XML files inside an XLSX or ODS archive. Names go without their prefix, since some programs
// write <x:row> where Excel writes <row>.
namespace sakkok::client {

// An empty document if the archive has no such part.
inline pugi::xml_document load_part(ZipArchive& zip, const std::string& part) {
  pugi::xml_document document;
  const std::optional<std::string> xml = zip.read(part);
  if (xml && !document.load_buffer(xml->data(), xml->size(),
                                   pugi::parse_default | pugi::parse_ws_pcdata)) {
    refuse_damaged_workbook();
  }
  return document;
}

template <typename Named>
std::string_view local_name(Named node_or_attribute) {
  const std::string_view name = node_or_attribute.name();
  return name.substr(name.find(':') + 1);
}

inline std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (local_name(child) == name) found.push_back(child);
  }
  return found;
}

inline pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child) == name; });
}

inline pugi::xml_attribute attribute_named(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](pugi::xml_attribute each) { return local_name(each) == name; });
}

}  // namespace sakkok::client
