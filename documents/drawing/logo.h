#pragma once

#include <filesystem>
#include <string>

namespace sakkok::drawing {

// Reads a PNG or JPEG file, and makes it a PNG on white whose longer side is at most `most_pixels`.
// Throws an Error that says what is wrong with the file.
std::string read_logo(const std::filesystem::path& file, int most_pixels);

}  // namespace sakkok::drawing
