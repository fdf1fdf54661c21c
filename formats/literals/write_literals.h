// Puts edited grids back into the literals of a file, and changes nothing else.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

struct LiteralEdit {
    /// One of the old file's.
    std::shared_ptr<const Literal> literal;
    CellSize size;
    /// Row by row.
    std::vector<std::string> glyphs;

    const std::string& at(Cell cell) const { return glyphs[size.index_of(cell)]; }
    /// Whether the literal has this size and these cells.
    bool is_held_by(const Literal& other) const;
};

struct WrittenLiterals {
    TextFile file;
    /// Each is at a line of the new text that the user must change, or look at.
    std::vector<Error> warnings;
    /// Where each edited literal starts now, in the order given.
    std::vector<std::uint32_t> starts;
};

/// A changed cell changes one token. A declared size follows its grid, unless another of the file's
/// literals, which `all` lists, needs it as it is. Places have no file.
Result<WrittenLiterals> write_literals(const TextFile& old, const Literals& all,
                                       const std::vector<LiteralEdit>& edits);

} // namespace phasewright::formats
