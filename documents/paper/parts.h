#pragma once

#include <functional>

#include "documents/paper/flow.h"

// Each kind of a report's parts on paper. Callers outside this folder use paper.h.
namespace sakkok::paper {

void add_table(Flow& flow, const ReportTable& table);

std::vector<drawing::Page> form_pages(const TableForms& forms, const Report& report);
std::vector<drawing::Page> diploma_pages(const Diplomas& diplomas, const Report& report);
std::vector<drawing::Page> login_slip_pages(const LoginSlips& slips, const Report& report);
std::vector<drawing::Page> phone_slip_pages(const PhoneSlips& slips, const Report& report);

// Portrait pages that are cut across into `per_page` slips. `draw` gets each slip's room.
std::vector<drawing::Page> pages_of_slips(
    std::size_t count, std::size_t per_page,
    const std::function<void(drawing::Page&, drawing::Area, std::size_t index)>& draw);

}  // namespace sakkok::paper
