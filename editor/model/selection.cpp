#include "editor/model/selection.h"

namespace phasewright::model {
namespace {

std::vector<CellRun> runs_of_rectangle(CellRect area) {
    std::vector<CellRun> runs;
    for (int y = area.at.y; y < area.bottom(); ++y) {
        runs.push_back({y, area.at.x, area.right()});
    }
    return runs;
}

std::vector<CellRun> sorted_and_joined(std::vector<CellRun> runs) {
    std::erase_if(runs, [](CellRun run) { return run.length() <= 0; });
    const auto earlier = [](CellRun a, CellRun b) { return a.first() < b.first(); };
    if (!std::ranges::is_sorted(runs, earlier)) {
        std::ranges::sort(runs, earlier);
    }
    std::vector<CellRun> joined;
    joined.reserve(runs.size());
    for (const CellRun run : runs) {
        if (!joined.empty() && joined.back().y == run.y && joined.back().right >= run.left) {
            joined.back().right = std::max(joined.back().right, run.right);
        } else {
            joined.push_back(run);
        }
    }
    return joined;
}

/// The runs of `selection` that share a cell with `run`.
std::span<const CellRun> runs_overlapping(const Selection& selection, CellRun run) {
    const std::span<const CellRun> row = selection.runs_of_row(run.y);
    const auto first = std::ranges::upper_bound(row, run.left, {}, &CellRun::right);
    const auto last = std::ranges::lower_bound(first, row.end(), run.right, {}, &CellRun::left);
    return {first, last};
}

} // namespace

Selection::Selection(CellRect area) : Selection(runs_of_rectangle(area)) {}

Selection::Selection(std::vector<CellRun> runs) : runs_(sorted_and_joined(std::move(runs))) {
    if (empty()) {
        return;
    }
    Cell low = runs_->front().first();
    Cell high = runs_->back().first();
    for (const CellRun run : *runs_) {
        low.x = std::min(low.x, run.left);
        high.x = std::max(high.x, run.right - 1);
        count_ += run.length();
    }
    bounds_ = CellRect::spanning(low, high);
}

Selection Selection::of_cells(std::span<const Cell> cells) {
    std::vector<CellRun> runs;
    runs.reserve(cells.size());
    for (const Cell cell : cells) {
        runs.push_back({cell.y, cell.x, cell.x + 1});
    }
    return Selection(std::move(runs));
}

bool Selection::contains(Cell cell) const {
    return bounds_.contains(cell) && !runs_overlapping(*this, {cell.y, cell.x, cell.x + 1}).empty();
}

std::span<const CellRun> Selection::runs_of_row(int y) const {
    const auto first = std::ranges::lower_bound(*runs_, y, {}, &CellRun::y);
    return {first, std::ranges::upper_bound(first, runs_->end(), y, {}, &CellRun::y)};
}

std::vector<Cell> Selection::cells() const {
    std::vector<Cell> cells;
    cells.reserve(count_);
    for (const CellRun run : *runs_) {
        for (int x = run.left; x < run.right; ++x) {
            cells.push_back({x, run.y});
        }
    }
    return cells;
}

Selection Selection::united_with(const Selection& other) const {
    std::vector<CellRun> both(runs_->size() + other.runs_->size());
    std::ranges::merge(*runs_, *other.runs_, both.begin(), std::less{}, &CellRun::first,
                       &CellRun::first);
    return Selection(std::move(both));
}

Selection Selection::without(const Selection& other) const {
    std::vector<CellRun> kept;
    for (CellRun run : *runs_) {
        for (const CellRun hole : runs_overlapping(other, run)) {
            kept.push_back({run.y, run.left, hole.left});
            run.left = hole.right;
        }
        kept.push_back(run);
    }
    return Selection(std::move(kept));
}

Selection Selection::clipped_to(const Selection& other) const {
    std::vector<CellRun> kept;
    for (const CellRun run : *runs_) {
        for (const CellRun part : runs_overlapping(other, run)) {
            kept.push_back({run.y, std::max(run.left, part.left), std::min(run.right, part.right)});
        }
    }
    return Selection(std::move(kept));
}

Selection Selection::clipped_to(CellRect area) const {
    if (bounds_.clipped_to(area) == bounds_) {
        return *this;
    }
    std::vector<CellRun> kept;
    for (const CellRun run : *runs_) {
        if (run.y >= area.at.y && run.y < area.bottom()) {
            kept.push_back(
                {run.y, std::max(run.left, area.at.x), std::min(run.right, area.right())});
        }
    }
    return Selection(std::move(kept));
}

Selection Selection::moved_by(Cell step) const {
    std::vector<CellRun> moved = *runs_;
    for (CellRun& run : moved) {
        run = {run.y + step.y, run.left + step.x, run.right + step.x};
    }
    return Selection(std::move(moved));
}

} // namespace phasewright::model
