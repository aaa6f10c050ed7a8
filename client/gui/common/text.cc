#include "client/gui/common/text.h"

#include <wx/clipbrd.h>
#include <wx/string.h>

#include "base/system/files.h"
#include "base/unicode/encoding.h"

namespace sakkok::gui {

wxString to_wx(std::string_view utf8) {
  // wxWidgets would drop the whole of a message that quotes a damaged file.
  return wxString::FromUTF8(valid_utf8(utf8));
}

std::string from_wx(const wxString& text) { return text.utf8_string(); }

wxString path_to_wx(const std::filesystem::path& path) { return to_wx(path_to_utf8(path)); }

std::filesystem::path path_from_wx(const wxString& text) { return path_from_utf8(from_wx(text)); }

void copy_to_clipboard(std::string_view text) {
  const wxClipboardLocker lock;
  if (!lock) return;
  wxTheClipboard->SetData(new wxTextDataObject(to_wx(text)));
  // Otherwise the text is gone once the program has ended.
  wxTheClipboard->Flush();
}

}  // namespace sakkok::gui
