// Finds where a game's source mentions each glyph, and what it says around it.
#pragma once

#include "editor/model/legend.h"
#include "editor/storage/guess/source_lines.h"
#include "editor/storage/guess/words.h"

#include <map>

namespace phasewright::storage {

/// The sum of some evidence, with the strongest part of it in words.
struct Clue {
    double weight = 0;
    std::string why;
    double strongest = 0;

    void add(double more, const std::string& reason) {
        weight += more;
        if (more > strongest) {
            strongest = more;
            why = reason;
        }
    }
};

struct GlyphClues {
    std::map<Sense, Clue> senses;
    /// The names and quoted texts that stand near it, in lower case. `why` is a file and a line.
    std::map<std::string, Clue> names;
};

/// Indexed by tile.
std::vector<GlyphClues> glyph_clues(const model::Legend& legend, const std::vector<CodeFile>& code);

/// "draw.c:42", for a line counted from 0.
std::string line_name(const CodeFile& file, std::size_t line);

} // namespace phasewright::storage
