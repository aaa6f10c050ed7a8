#pragma once

#include <memory>

#include "client/gui/common/box.h"
#include "documents/drawing/page.h"

namespace sakkok::gui {

// A paper's pages, one under another. The UI map has NAME, and NAME/pages with their count.
class PageView : public Control {
 public:
  PageView(Box box, std::string_view name, Place place);
  // With null it is empty.
  void set(std::shared_ptr<const drawing::Paper> paper) const;
};

}  // namespace sakkok::gui
