// Says in constant time whether blocking a cell would cut the open cells around it apart.
#pragma once

#include "editor/model/cell_map.h"
#include "editor/model/generate/disjoint_sets.h"

namespace phasewright::model {

/// Open cells are cut in two exactly when the blocked cells, which touch at corners too, close a
/// ring. So it keeps the connected lumps of blocked cells; all that is outside the map is one lump.
class CutFinder {
public:
    explicit CutFinder(const CellFlags& open);

    bool would_cut(Cell cell);
    void block(Cell cell);

private:
    int member_for(Cell cell) const;
    void touch(Cell cell, Cell other);

    CellFlags open_;
    DisjointSets lumps_;
};

} // namespace phasewright::model
