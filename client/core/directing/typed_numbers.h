#pragma once

#include <string>
#include <string_view>
#include <vector>

// The numbers in the forms of prizes and seasons. `what` is the field's label, for the Error that
// says how to write it.
namespace sakkok::client {

// A whole number, where a blank is 0.
int parse_limit(std::string_view text, std::string_view what);
std::string limit_text(int limit);

// "10 8 6,5", "10; 8; 6.5" or "10, 8, 6.5".
std::vector<double> parse_number_list(std::string_view text, std::string_view what);
std::string number_list_text(const std::vector<double>& numbers);

// "10000", "10 000" or "12,50"; a blank is 0. "10.000" is refused, as it can be read in two ways.
double parse_amount(std::string_view text, std::string_view what);

}  // namespace sakkok::client
