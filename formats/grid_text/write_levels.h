// Puts edited grids back into their file's text, and changes nothing else.
#pragma once

#include "formats/grid_text/row_reader.h"

#include <functional>

namespace phasewright::formats {

struct LevelEdit {
    /// Where the level is in the old text.
    GridShape shape;
    CellSize size;
    std::function<void(int y, std::span<CellCode> row)> read_row;
};

struct WrittenLevels {
    TextFile file;
    /// Where each edited level is now, in the order given.
    std::vector<GridShape> shapes;
};

/// A row whose cells are the same keeps its bytes, and a size line follows its grid. Fails when
/// two levels overlap.
Result<WrittenLevels> write_levels(const TextFile& old, const std::vector<LevelEdit>& edits);

} // namespace phasewright::formats
