#include "editor/model/generate/cut_finder.h"

namespace phasewright::model {
namespace {

/// Clockwise from the cell above, so the even ones are the four directions.
constexpr std::array<Cell, 8> ring_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr int outside_member = 0;

} // namespace

CutFinder::CutFinder(const CellFlags& open) : open_(open), lumps_(open.size.area() + 1) {
    const CellRect inner = CellRect{{}, open.size}.grown(-1);
    for_each_cell(open.size, [&](Cell cell) {
        if (open[cell]) {
            return;
        }
        if (!inner.contains(cell)) {
            block(cell);
        } else if (!open[cell + Cell{0, -1}]) {
            // The other cells that have been visited touch the one above.
            touch(cell, cell + Cell{0, -1});
        } else {
            touch(cell, cell + Cell{-1, 0});
            touch(cell, cell + Cell{-1, -1});
            touch(cell, cell + Cell{1, -1});
        }
    });
}

bool CutFinder::would_cut(Cell cell) {
    const auto is_open = [&](std::size_t place) {
        return open_.value_or(cell + ring_steps[place % ring_steps.size()], false) != 0;
    };
    // The lump that follows each way out, going round, where a lump parts it from the next way.
    std::array<int, four_steps.size()> lumps{};
    std::size_t count = 0;
    for (std::size_t way = 0; way < ring_steps.size(); way += 2) {
        if (!is_open(way) || (is_open(way + 1) && is_open(way + 2))) {
            continue;
        }
        const std::size_t blocked = (is_open(way + 1) ? way + 2 : way + 1) % ring_steps.size();
        const int lump = lumps_.find(member_for(cell + ring_steps[blocked]));
        if (std::count(lumps.begin(), lumps.begin() + count, lump) > 0) {
            return true;
        }
        lumps[count++] = lump;
    }
    return false;
}

void CutFinder::block(Cell cell) {
    open_[cell] = false;
    for (const Cell step : ring_steps) {
        touch(cell, cell + step);
    }
}

int CutFinder::member_for(Cell cell) const {
    return open_.size.contains(cell) ? static_cast<int>(open_.size.index_of(cell)) + 1
                                     : outside_member;
}

void CutFinder::touch(Cell cell, Cell other) {
    if (!open_.value_or(other, false)) {
        lumps_.unite(member_for(cell), member_for(other));
    }
}

} // namespace phasewright::model
