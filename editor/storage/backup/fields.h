// Byte strings laid end to end: each is its length on a line, and then its bytes and a line end.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace phasewright::storage {

void append_field(std::string& out, std::string_view field);
/// Empty if the text is damaged.
std::vector<std::string_view> split_fields(std::string_view text);

} // namespace phasewright::storage
