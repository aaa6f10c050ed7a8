#pragma once

#include "engine/game/describe.h"
#include "server/disputes/case_file.h"

// Disputes and decisions as a caller reads them, in his language.
namespace sakkok::server {

api::Dispute view_of_case(Snapshot& snapshot, const CaseFile& file, AccountId viewer);

// These are sentences without the reason.
std::string describe_penalty(db::Connection& db, const api::PointsPenalty& penalty);
std::string describe_dismissal(bool on_appeal);

}  // namespace sakkok::server
