// Stamps as the plain rows that go to and come from the clipboard.
#pragma once

#include "editor/model/edits/stamp.h"

namespace phasewright::model {

/// One line a row; numbers are separated by commas. A hole is written as the tile `hole`.
std::string stamp_text(const Stamp& stamp, bool numbered, TileId hole);

/// Reads rows with any line ends, and cells that a spreadsheet parted by tabs. What short rows lack
/// is a hole, as is a space if no tile has that glyph.
Result<Stamp> stamp_from_text(const Project& project, std::string_view text);

} // namespace phasewright::model
