// How sentences about a level name cells, things and numbers.
#pragma once

#include "formats/core/geometry.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace phasewright::analysis {

/// "12,3"
std::string cell_text(Cell cell);
/// "1 cell", "2 cells"
std::string counted(std::int64_t count, std::string_view noun);
/// "red key", or "key" in the group with no name.
std::string grouped(std::string_view group, std::string_view noun);
/// "a, b and c"
std::string listed(const std::vector<std::string>& names);
/// "7.2 s"
std::string seconds_text(int frames, int frame_rate);

} // namespace phasewright::analysis
