// Rows that are written as text, whether in strings or in the lines of a level file.
#pragma once

#include "formats/literals/literal.h"

namespace phasewright::formats {

std::string text_of_row(const LiteralRow& row);
/// Of a line that is not in a string. Each character is a cell.
LiteralRow row_of_line(const TextFile& file, int line);
LiteralRow row_within(const TextFile& file, TextRange range);

/// Cuts a row of characters at its commas, or else at its semicolons or blanks. Empty unless each
/// piece is a number or a word; `with_empty` reads nothing between two marks as -1.
std::vector<LiteralCell> separated_cells(const LiteralRow& row, bool with_empty = false);

/// Reads separated cells as hexadecimal if all can be, and some such as "1F" have letters.
void read_bare_hex(Literal& literal);

/// Leaves out titles, and parts the rows where a title or a gap between two walls lies.
std::vector<std::vector<LiteralRow>> split_into_levels(std::vector<LiteralRow> rows);
/// The cells are the rows' characters, unless every row is cut alike by `separated_cells`.
Literal literal_of_text(std::vector<LiteralRow> rows);

} // namespace phasewright::formats
