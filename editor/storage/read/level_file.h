// A file that may hold levels, and the grids that its text alone suggests.
#pragma once

#include "editor/model/phase.h"
#include "formats/literals/literal.h"

namespace phasewright::storage {

struct LevelFile {
    /// Reads rows on consecutive lines, and no other form.
    explicit LevelFile(std::shared_ptr<const formats::TextFile> text_file);
    /// Reads any form. The path tells the language of source code.
    LevelFile(std::shared_ptr<const formats::TextFile> text_file, const std::string& path);

    bool in_code() const { return !literals.empty() && literals.front()->language != nullptr; }
    /// From 1.
    int number_of(const formats::Literal& literal) const;

    std::shared_ptr<const formats::TextFile> text;
    Result<std::vector<formats::GridShape>> levels;
    /// Empty where the levels are rows on consecutive lines. Otherwise those of `levels`, and
    /// after them the other tables of the code, the likeliest first.
    formats::Literals literals;
};

/// Whether the text is source code or settings in which some lines only pass for rows.
bool has_only_false_grids(const LevelFile& file, const std::string& path);

/// The file as a saved project reads it that lists `listed` levels of it, with no variable. That
/// is by lines, if those give just these levels in the project's own glyphs: its blanks or
/// comments are then tiles.
LevelFile as_project_reads(const LevelFile& file, int listed, const model::Legend& legend);

/// Null unless the grid lies in source code.
const formats::Literal* literal_in_code(const model::GridFile& file);
/// The grid's path, and its variable or else its number in the file.
std::pair<std::string, std::string> phase_text_key(const model::GridFile& file);

} // namespace phasewright::storage
