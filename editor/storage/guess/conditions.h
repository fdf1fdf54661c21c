// Finds the conditions of a game's source that choose some of its glyphs.
#pragma once

#include "editor/storage/guess/glyph_clues.h"

#include <set>

namespace phasewright::storage {

/// All that one line compares one subject with.
struct Condition {
    std::size_t line = 0;
    /// Such as `map[y][x]`, or what the last `switch` looks at.
    CodeTokens subject;
    std::set<model::TileId> tiles;
    /// How many other values it is compared with.
    int other_values = 0;
    bool has_quotes = false;
    bool is_negated = false;
    /// Where on the line it ends.
    std::size_t end = 0;
};

/// In the order of the file.
std::vector<Condition> find_conditions(const CodeFile& file, const ClueNotes& notes);
/// The last name outside brackets: `map` of `game.map[y][x]`.
std::string_view name_of_subject(CodeTokens subject);

} // namespace phasewright::storage
