#include "formats/grid_text/guess/open_air.h"

#include <algorithm>

namespace phasewright::formats {
namespace {

constexpr int narrowest_side_view = 10;

/// A row in the air stands off the margin, or has a long stretch of one tile.
bool is_scenery(const LineFacts& line) {
    const bool numeric = line.kind == LineKind::digits || line.kind == LineKind::figures;
    if (line.kind == LineKind::blank || is_written_text(line)) {
        return false;
    }
    return line.indented || (line.drawn && (!numeric || line.width >= narrowest_side_view));
}

bool is_ground(const LineFacts& line, int width) {
    return (line.length - line.spaces) * 5 >= width * 3;
}

} // namespace

std::optional<GridShape> open_air_level(std::span<const LineFacts> lines) {
    const auto top = std::ranges::find_if(lines, is_scenery);
    if (top == lines.end()) {
        return std::nullopt;
    }
    const std::span rows(top, std::find_if(lines.rbegin(), lines.rend(), is_scenery).base());
    const int width = std::ranges::max(rows, {}, &LineFacts::width).width;
    const CellSize size{width, static_cast<int>(rows.size())};
    const auto ends_a_level = [&](const LineFacts& above, const LineFacts& below) {
        return is_ground(above, width) && below.kind == LineKind::blank;
    };
    std::size_t filled = 0;
    int empty_rows = 0;
    for (const LineFacts& row : rows) {
        filled += row.length - row.spaces;
        empty_rows += row.kind == LineKind::blank ? 1 : 0;
    }
    if (width < narrowest_side_view || empty_rows == 0 || filled * 2 > size.area() ||
        !is_ground(rows.back(), width) || std::ranges::any_of(rows, is_written_text) ||
        std::ranges::adjacent_find(rows, ends_a_level) != rows.end()) {
        return std::nullopt;
    }
    return GridShape{static_cast<int>(top - lines.begin()), size};
}

} // namespace phasewright::formats
