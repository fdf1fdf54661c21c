#include "editor/model/edits/shapes.h"

#include <cmath>

namespace phasewright::model {
namespace {

int sign_of(int value) {
    return value < 0 ? -1 : 1;
}

/// Appends the runs of one tile in a row.
void append_runs_of(TileId tile, std::span<const TileId> row, int y, std::vector<CellRun>& runs) {
    const auto differs = [tile](TileId other) { return other != tile; };
    auto left = std::find(row.begin(), row.end(), tile);
    while (left != row.end()) {
        const auto right = std::find_if(left, row.end(), differs);
        runs.push_back(
            {y, static_cast<int>(left - row.begin()), static_cast<int>(right - row.begin())});
        left = std::find(right, row.end(), tile);
    }
}

/// Floods run by run, and reads a row only when the flood reaches it.
class Flood {
public:
    Flood(const Grid& grid, TileId tile, const Selection& within)
        : grid_(grid), tile_(tile), within_(within), rows_(grid.size().height) {}

    Selection from(Cell start) {
        reach({start.y, start.x, start.x + 1});
        while (!pending_.empty()) {
            const CellRun run = pending_.back();
            pending_.pop_back();
            reach({run.y - 1, run.left, run.right});
            reach({run.y + 1, run.left, run.right});
        }
        std::vector<CellRun> flooded;
        for (const Row& row : rows_) {
            for (std::size_t i = 0; i < row.runs.size(); ++i) {
                if (row.wet[i]) {
                    flooded.push_back(row.runs[i]);
                }
            }
        }
        return Selection(std::move(flooded));
    }

private:
    struct Row {
        bool is_read = false;
        std::vector<CellRun> runs;
        std::vector<bool> wet;
    };

    Row& row_at(int y) {
        Row& row = rows_[y];
        if (!row.is_read) {
            row.runs = runs_in_row(y);
            if (!within_.empty()) {
                row.runs = Selection(row.runs).clipped_to(within_).runs();
            }
            row.wet.resize(row.runs.size());
            row.is_read = true;
        }
        return row;
    }

    /// In a large grid, most rows are like the one that was read before.
    const std::vector<CellRun>& runs_in_row(int y) {
        buffer_.swap(last_tiles_);
        buffer_.resize(grid_.size().width);
        grid_.read_row({0, y}, buffer_);
        if (buffer_ != last_tiles_) {
            last_runs_.clear();
            append_runs_of(tile_, buffer_, y, last_runs_);
        }
        for (CellRun& run : last_runs_) {
            run.y = y;
        }
        return last_runs_;
    }

    void reach(CellRun span) {
        if (span.y < 0 || span.y >= grid_.size().height) {
            return;
        }
        Row& row = row_at(span.y);
        std::size_t i =
            std::ranges::upper_bound(row.runs, span.left, {}, &CellRun::right) - row.runs.begin();
        for (; i < row.runs.size() && row.runs[i].left < span.right; ++i) {
            if (!row.wet[i]) {
                row.wet[i] = true;
                pending_.push_back(row.runs[i]);
            }
        }
    }

    const Grid& grid_;
    TileId tile_;
    const Selection& within_;
    std::vector<Row> rows_;
    std::vector<TileId> buffer_;
    std::vector<TileId> last_tiles_;
    std::vector<CellRun> last_runs_;
    std::vector<CellRun> pending_;
};

} // namespace

std::vector<Cell> line_cells(Cell from, Cell to) {
    const Cell reach = to - from;
    const int steps = std::max(std::abs(reach.x), std::abs(reach.y));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part_of = [&](int distance) {
            return static_cast<int>(std::lround(static_cast<double>(distance) * step / steps));
        };
        cells.push_back(from + Cell{part_of(reach.x), part_of(reach.y)});
    }
    return cells;
}

Cell straightened(Cell from, Cell to) {
    const Cell reach = to - from;
    if (std::abs(reach.x) > 2 * std::abs(reach.y)) {
        return {to.x, from.y};
    }
    if (std::abs(reach.y) > 2 * std::abs(reach.x)) {
        return {from.x, to.y};
    }
    return squared(from, to);
}

Cell squared(Cell from, Cell to) {
    const Cell reach = to - from;
    const int side = std::max(std::abs(reach.x), std::abs(reach.y));
    return from + Cell{side * sign_of(reach.x), side * sign_of(reach.y)};
}

Selection ellipse_in(CellRect box) {
    // A little less than half the box, so that small circles are round and not square.
    constexpr double slack = 0.1;
    const double half_width = box.size.width / 2.0;
    const double half_height = box.size.height / 2.0;
    std::vector<CellRun> runs;
    for (int y = 0; y < box.size.height; ++y) {
        const double rise = (y + 0.5 - half_height) / (half_height - slack);
        const double reach = (half_width - slack) * std::sqrt(1 - rise * rise);
        const bool is_widest = std::abs(y + 0.5 - half_height) < 1;
        const int inset = is_widest ? 0
                                    : std::min(static_cast<int>(std::lround(half_width - reach)),
                                               (box.size.width - 1) / 2);
        runs.push_back({box.at.y + y, box.at.x + inset, box.right() - inset});
    }
    return Selection(std::move(runs));
}

Selection outline_of(const Selection& shape) {
    Selection inside = shape;
    for (const Cell step : four_steps) {
        inside = inside.clipped_to(shape.moved_by(step));
    }
    return shape.without(inside);
}

Selection reflected(const Selection& shape, CellSize grid, bool in_x, bool in_y) {
    std::vector<CellRun> runs = shape.runs();
    for (CellRun& run : runs) {
        if (in_x) {
            run = {run.y, grid.width - run.right, grid.width - run.left};
        }
        if (in_y) {
            run.y = grid.height - 1 - run.y;
        }
    }
    return Selection(std::move(runs));
}

Selection flood_from(const Grid& grid, Cell start, const Selection& within) {
    if (!grid.contains(start)) {
        return {};
    }
    return Flood(grid, grid.at(start), within).from(start);
}

Selection cells_with(const Grid& grid, TileId tile) {
    std::vector<CellRun> runs;
    std::vector<TileId> row(grid.size().width);
    for (int y = 0; y < grid.size().height; ++y) {
        grid.read_row({0, y}, row);
        append_runs_of(tile, row, y, runs);
    }
    return Selection(std::move(runs));
}

} // namespace phasewright::model
