// Splits the open cells of a map into the regions within which one can walk by four directions.
#pragma once

#include "editor/model/cell_map.h"
#include "editor/model/selection.h"

namespace phasewright::model {

struct Region {
    /// In reading order.
    Cell first;
    int area = 0;
};

struct Regions {
    static constexpr int none = -1;

    /// An index into `list` for each open cell, and `none` for the others.
    CellMap<int> of;
    /// In the reading order of their first cells.
    std::vector<Region> list;

    /// The index of the region with most cells, or `none` when there are no regions.
    int largest() const;
};

Regions find_regions(const CellFlags& open);

Selection selection_of(const CellFlags& marked);

} // namespace phasewright::model
