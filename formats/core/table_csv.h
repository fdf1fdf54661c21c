// NAME.timetable.csv: a time table as text.
#pragma once

#include "formats/core/error.h"
#include "formats/core/table.h"

#include <string_view>

namespace phasewright::formats {

/// A name that a spreadsheet would take for a formula is written behind an apostrophe.
std::string write_table_csv(const Table& table);

/// Also reads the file as a spreadsheet saves it again: with other separators, quotes, or order of
/// rows and columns. Skips rows of an unknown op. Waves and events are numbered as they first
/// appear. `file` names the text in messages.
Result<Table> read_table_csv(std::string_view text, const std::string& file);

} // namespace phasewright::formats
