#include "editor/model/regions.h"

namespace phasewright::model {
namespace {

/// Labels the region that holds `first`, and returns its area.
int label_region(const CellFlags& open, Cell first, int label, CellMap<int>& labels) {
    int area = 0;
    std::vector<Cell> pending{first};
    labels[first] = label;
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        ++area;
        for (const Cell step : four_steps) {
            const Cell next = cell + step;
            if (open.value_or(next, false) && labels[next] == Regions::none) {
                labels[next] = label;
                pending.push_back(next);
            }
        }
    }
    return area;
}

} // namespace

int Regions::largest() const {
    if (list.empty()) {
        return none;
    }
    return static_cast<int>(std::ranges::max_element(list, {}, &Region::area) - list.begin());
}

Regions find_regions(const CellFlags& open) {
    Regions regions{.of = CellMap<int>(open.size, Regions::none)};
    for_each_cell(open.size, [&](Cell cell) {
        if (open[cell] && regions.of[cell] == Regions::none) {
            const int label = static_cast<int>(regions.list.size());
            regions.list.push_back({cell, label_region(open, cell, label, regions.of)});
        }
    });
    return regions;
}

Selection selection_of(const CellFlags& marked) {
    std::vector<CellRun> runs;
    for_each_cell(marked.size, [&](Cell cell) {
        if (!marked[cell]) {
            return;
        }
        if (!marked.value_or(cell - Cell{1, 0}, false)) {
            runs.push_back({cell.y, cell.x});
        }
        runs.back().right = cell.x + 1;
    });
    return Selection(std::move(runs));
}

} // namespace phasewright::model
