#pragma once

#include "documents/drawing/page.h"
#include "documents/report.h"

namespace sakkok::paper {

// The report on pages of A4, at least one.
drawing::Paper lay_out(const Report& report);

// The pages of a part that is a form. A table or a drawing has none of its own.
std::vector<drawing::Page> own_pages(const ReportPart& part, const Report& report);

}  // namespace sakkok::paper
