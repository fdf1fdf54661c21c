#include "editor/model/regions.h"

#include "editor/model/generate/disjoint_sets.h"

#include <algorithm>
#include <functional>

namespace phasewright::model {
namespace {

/// The stretches of cells that are marked, in reading order.
std::vector<CellRun> runs_of_marks(const CellFlags& marked) {
    std::vector<CellRun> runs;
    for (int y = 0; y < marked.size.height; ++y) {
        const auto row = marked.values.begin() + static_cast<std::ptrdiff_t>(y) * marked.size.width;
        const auto end = row + marked.size.width;
        for (auto left = std::find_if(row, end, std::identity()); left != end;) {
            const auto right = std::find(left, end, 0);
            runs.push_back({y, static_cast<int>(left - row), static_cast<int>(right - row)});
            left = std::find_if(right, end, std::identity());
        }
    }
    return runs;
}

/// Unites each run with those of the row above that it touches.
DisjointSets join_touching_runs(const std::vector<CellRun>& runs) {
    DisjointSets joined(runs.size());
    int above = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const CellRun& run = runs[index];
        while (runs[above].y < run.y - 1 ||
               (runs[above].y < run.y && runs[above].right <= run.left)) {
            ++above;
        }
        for (int other = above; runs[other].y < run.y && runs[other].left < run.right; ++other) {
            joined.unite(other, index);
        }
    }
    return joined;
}

} // namespace

int Regions::largest() const {
    if (list.empty()) {
        return none;
    }
    return static_cast<int>(std::ranges::max_element(list, {}, &Region::area) - list.begin());
}

Regions find_regions(const CellFlags& open) {
    const std::vector<CellRun> runs = runs_of_marks(open);
    DisjointSets joined = join_touching_runs(runs);
    Regions regions{.of = CellMap<int>(open.size, Regions::none)};
    for (int index = 0; index < std::ssize(runs); ++index) {
        const CellRun& run = runs[index];
        int label = regions.of[runs[joined.find(index)].first()];
        if (label == Regions::none) {
            label = static_cast<int>(regions.list.size());
            regions.list.push_back({run.first()});
        }
        regions.list[label].area += run.length();
        std::fill_n(&regions.of[run.first()], run.length(), label);
    }
    return regions;
}

Selection selection_of(const CellFlags& marked) {
    return Selection(runs_of_marks(marked));
}

} // namespace phasewright::model
