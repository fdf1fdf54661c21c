// Comment lines that lie between the rows of a level file's grid.
#pragma once

#include "formats/grid_text/text_file.h"

namespace phasewright::formats {

bool is_comment_line(std::string_view line);
/// Every line but the comments that lie inside a grid.
std::vector<int> lines_without_inner_comments(const TextFile& file);

} // namespace phasewright::formats
