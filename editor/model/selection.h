// A set of cells: what is selected, and the shape that a tool paints.
#pragma once

#include "editor/model/shared.h"
#include "formats/core/geometry.h"

#include <span>
#include <vector>

namespace phasewright::model {

/// Neighbouring cells of one row, from column `left` up to but not including `right`.
struct CellRun {
    int y = 0;
    int left = 0;
    int right = 0;

    bool operator==(const CellRun&) const = default;
    Cell first() const { return {left, y}; }
    int length() const { return right - left; }
};

/// Immutable, so copies share their runs. It belongs to no grid and may reach outside one.
class Selection {
public:
    Selection() = default;
    explicit Selection(CellRect area);
    /// The runs may come in any order, overlap or be empty.
    explicit Selection(std::vector<CellRun> runs);
    static Selection of_cells(std::span<const Cell> cells);

    bool empty() const { return runs_->empty(); }
    std::size_t count() const { return count_; }
    CellRect bounds() const { return bounds_; }
    bool contains(Cell cell) const;
    /// In reading order; no two touch.
    const std::vector<CellRun>& runs() const { return *runs_; }
    std::span<const CellRun> runs_of_row(int y) const;
    std::vector<Cell> cells() const;

    Selection united_with(const Selection& other) const;
    Selection without(const Selection& other) const;
    /// The cost follows this selection's runs, however many `other` has.
    Selection clipped_to(const Selection& other) const;
    Selection clipped_to(CellRect area) const;
    Selection moved_by(Cell step) const;

    bool same_as(const Selection& other) const { return runs_.same_as(other.runs_); }
    bool operator==(const Selection& other) const { return runs_ == other.runs_; }

private:
    Shared<std::vector<CellRun>> runs_;
    CellRect bounds_;
    std::size_t count_ = 0;
};

} // namespace phasewright::model
