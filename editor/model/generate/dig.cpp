#include "editor/model/generate/dig.h"

#include "editor/model/generate/disjoint_sets.h"
#include "editor/model/generate/shuffle.h"
#include "editor/model/regions.h"

namespace phasewright::model {
namespace {

bool has_neighbour(const CellFlags& open, Cell cell, bool is_open) {
    return std::ranges::any_of(four_steps, [&](Cell step) {
        return open.size.contains(cell + step) && (open[cell + step] != 0) == is_open;
    });
}

/// Opens the cells from `cell` back to the open cell from which it was reached.
void dig_back(CellFlags& open, const CellMap<std::uint8_t>& reached_by, Cell cell) {
    while (!open[cell]) {
        open[cell] = true;
        cell = cell - four_steps[reached_by[cell]];
    }
}

} // namespace

// Every region grows into the rock at the same pace. Where two that are not yet joined meet, the
// ways by which they came are dug, so the nearest regions are joined first.
void join_regions(CellFlags& open, const CellFlags& diggable) {
    Regions regions = find_regions(open);
    std::size_t pieces = regions.list.size();
    if (pieces <= 1) {
        return;
    }
    std::vector<Cell> front;
    for_each_cell(open.size, [&](Cell cell) {
        if (open[cell] && has_neighbour(open, cell, false)) {
            front.push_back(cell);
        }
    });
    DisjointSets joined(pieces);
    CellMap<int>& owner = regions.of;
    CellMap<std::uint8_t> reached_by(open.size);
    for (std::size_t done = 0; done < front.size() && pieces > 1; ++done) {
        const Cell cell = front[done];
        for (std::size_t way = 0; way < four_steps.size(); ++way) {
            const Cell next = cell + four_steps[way];
            if (!open.size.contains(next) || (!open[next] && !diggable[next])) {
                continue;
            }
            if (owner[next] == Regions::none) {
                owner[next] = owner[cell];
                reached_by[next] = way;
                front.push_back(next);
            } else if (owner[next] != owner[cell] && joined.unite(owner[next], owner[cell])) {
                dig_back(open, reached_by, cell);
                dig_back(open, reached_by, next);
                --pieces;
            }
        }
    }
}

void widen(CellFlags& open, const CellFlags& diggable, std::size_t wanted, Random& random) {
    std::size_t count = std::ranges::count(open.values, 1);
    while (count < wanted) {
        std::vector<Cell> rim;
        for_each_cell(open.size, [&](Cell cell) {
            if (diggable[cell] && !open[cell] && (count == 0 || has_neighbour(open, cell, true))) {
                rim.push_back(cell);
            }
        });
        if (rim.empty()) {
            return;
        }
        shuffle(rim, random);
        // Taking half of the rim at a time leaves a ragged edge.
        rim.resize(count == 0 ? 1 : std::min(wanted - count, (rim.size() + 1) / 2));
        for (const Cell cell : rim) {
            open[cell] = true;
        }
        count += rim.size();
    }
}

} // namespace phasewright::model
