// The forms that a grid takes in source code, each with its finder, and what the finders share.
#pragma once

#include "formats/literals/declarations.h"

namespace phasewright::formats {

/// A grid that has no name yet.
struct FoundGrid {
    Literal literal;
    /// The token at which its first row starts.
    int start = 0;
    /// The token that names it, where the form itself has one.
    int name = -1;
};

/// Brackets round rows in brackets, or round the cells of all rows.
void find_lists(const Tokens& tokens, const Declarations& declarations,
                std::vector<FoundGrid>& found);
/// A string for each row, however they are listed or joined, or one string of many lines.
void find_strings(const Tokens& tokens, const Declarations& declarations,
                  std::vector<FoundGrid>& found);
/// BASIC's DATA and an assembler's db.
void find_data_lines(const Tokens& tokens, const Declarations& declarations,
                     std::vector<FoundGrid>& found);

bool is_data_label(const Tokens& tokens, int index);

/// A grid has at least three cells in a row, and two rows.
bool is_large_enough(const std::vector<LiteralRow>& rows);
/// The items as cells: numbers, names and short strings. No value if one is anything else.
std::optional<std::vector<LiteralCell>> cells_of(const Tokens& tokens,
                                                 const std::vector<TokenSpan>& items);
LiteralRow row_of(std::vector<LiteralCell> cells);
/// For rows of `cells_of`: sets the kind of cell, and doubts a row of another length.
Literal literal_of_cells(const Tokens& tokens, std::vector<LiteralRow> rows);
/// In tokens.
inline constexpr int longest_joint = 16;
/// The tokens between two rows, without their numbers. The rows of one grid share it. No value if
/// there are too many.
std::optional<std::string> joint_between(const Tokens& tokens, int end, int first);
/// The label before a DATA or db line, or the variable in `strcpy(map[0], ...)` or `map.add(...)`.
int name_on_line(const Tokens& tokens, int first);
/// What a new row needs, after the last of these rows.
std::optional<RowJoint> joint_of(const Tokens& tokens, const std::vector<LiteralRow>& rows);
/// The blanks before a token, with no comment.
std::string blanks_before(const Tokens& tokens, int index);
/// The index of the first token that starts at the offset or after it.
int token_at(const Tokens& tokens, std::uint32_t offset);

/// `width` divides the count of cells.
std::vector<LiteralRow> cut_into_rows(const std::vector<LiteralCell>& cells, std::size_t width);
/// Cuts cells that have no brackets round their rows into one level or several. `lines` are the
/// cells of each line of the file.
std::vector<Literal> levels_of_lines(const Tokens& tokens, const StatedSizes& stated,
                                     std::vector<LiteralRow> lines);

/// Whether a comment between two rows announces a level, as "; 2" or "// Level two" does.
bool is_level_title(std::string_view comment);
/// Whether such a title, or a gap between two walls, lies between the rows above and this one.
bool starts_level(const Tokens& tokens, const std::vector<LiteralRow>& above,
                  const LiteralRow& row);

} // namespace phasewright::formats
