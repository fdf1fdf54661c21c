#include "editor/analysis/wording.h"

#include <fmt/core.h>

namespace phasewright::analysis {

std::string cell_text(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string grouped(std::string_view group, std::string_view noun) {
    return group.empty() ? std::string(noun) : fmt::format("{} {}", group, noun);
}

std::string listed(const std::vector<std::string>& names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            list += i + 1 < names.size() ? ", " : " and ";
        }
        list += names[i];
    }
    return list;
}

std::string seconds_text(int frames, int frame_rate) {
    return fmt::format("{:.1f} s", static_cast<double>(frames) / frame_rate);
}

} // namespace phasewright::analysis
