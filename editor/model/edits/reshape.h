// Resizing, cropping and shifting a phase, and inserting and deleting its rows and columns.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// What becomes of the columns, or of the rows.
struct AxisChange {
    /// How many there are afterwards.
    int length = 0;
    /// How far all of them move.
    int offset = 0;
    /// Whether those that leave at one edge come back at the other.
    bool wrap = false;
    /// How many are inserted before the one at `cut`; if negative, deleted from it on.
    int inserted = 0;
    int cut = 0;
};

struct Reshape {
    AxisChange x;
    AxisChange y;
};

/// `anchor` is the part that stays put: 0, 1 or 2 on each axis for start, middle or end.
Reshape resizing(CellSize from, CellSize to, Cell anchor = {});
Reshape cropping(CellRect kept);
Reshape shifting(CellSize size, Cell step, bool wrap);
/// A negative count deletes, from `first` on.
Reshape inserting_rows(CellSize size, int first, int count);
Reshape inserting_columns(CellSize size, int first, int count);

/// What lies inside the grid now and would not afterwards.
struct Losses {
    int things = 0;
    int nodes = 0;
    int zones = 0;
    /// Those whose route would lose every node.
    int waves = 0;

    bool operator==(const Losses&) const = default;
    Losses& operator+=(const Losses& more);
    bool any() const { return *this != Losses{}; }
};
Losses losses_of(const Project& project, int phase, const Reshape& change);
/// "2 things and 1 route node".
std::string describe(const Losses& losses);

/// Reshapes every layer. Things, cell fields, zones and routes move along, and new cells are empty.
Status reshape_phase(Project& project, int phase, const Reshape& change);
/// The smallest rectangle around all that is not empty; itself empty for a blank phase.
CellRect used_area(const Project& project, int phase);

} // namespace phasewright::model
