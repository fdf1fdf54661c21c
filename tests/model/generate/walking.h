// A plain flood over rows of text, to judge generated floors by.
#pragma once

#include "tests/support/text_project.h"

#include <utility>

namespace phasewright::testing {

inline std::vector<Cell> cells_holding(const Rows& rows, std::string_view glyphs) {
    std::vector<Cell> cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (glyphs.find(rows[y][x]) != std::string_view::npos) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

/// Whether every cell but walls can be stepped on without walking over a trap, stairs or an exit.
inline bool all_can_be_walked_to(Rows rows) {
    const CellSize size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    const std::string_view walked_over = ".@$*";
    std::vector<Cell> pending{cells_holding(rows, walked_over).at(0)};
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        if (!size.contains(cell)) {
            continue;
        }
        if (walked_over.find(std::exchange(rows[cell.y][cell.x], '#')) != std::string_view::npos) {
            for (const Cell step : four_steps) {
                pending.push_back(cell + step);
            }
        }
    }
    return cells_holding(rows, "#").size() == size.area();
}

inline std::string as_picture(const Rows& rows) {
    std::string picture;
    for (const std::string& row : rows) {
        picture += "\n" + row;
    }
    return picture;
}

} // namespace phasewright::testing
