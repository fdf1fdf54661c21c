// One grid as the text that saving would write, and the ways to change it through that text.
#pragma once

#include "editor/storage/document.h"
#include "editor/storage/write/grid_files.h"

namespace phasewright::storage {

/// Lines count from 0 in the whole file.
struct LevelText {
    std::string path;
    /// The file; of a collection, the level with its title. Lines end in LF.
    std::string text;
    /// Of `text`.
    int first_line = 0;
    formats::GridShape shape;
    /// One past the grid's last row.
    int end_line = 0;
    int lines_in_file = 0;
    /// False when the level is too large to edit as text, and `text` is the start of what was read.
    bool whole = true;
};

Result<LevelText> level_text(Document document, LayerAt at);

/// Replaces the text that `level_text` gave. The grid follows it, and things follow their glyphs.
Status retype_level(Document& document, LayerAt at, const std::string& text);

struct ShapeCorrection {
    int first_line = 0;
    int end_line = 0;
    formats::Separator separator = formats::Separator::none;
    /// Unset, that of the longest row.
    std::optional<int> width;
};

/// Reads a phase's main grid from other lines of its file, or in another way. The text stays.
Status correct_shape(Document& document, int phase, const ShapeCorrection& correction);

} // namespace phasewright::storage
