// Comments that lie between the rows of a level file's grid, or after them.
#pragma once

#include "formats/grid_text/text_file.h"

namespace phasewright::formats {

bool is_comment_line(std::string_view line);
/// Every line but the comments that lie inside a grid.
std::vector<int> lines_without_inner_comments(const TextFile& file);
/// Each line without the comment at its end, where that leaves a block of rows of one length.
std::vector<std::string_view> rows_before_comments(const TextFile& file,
                                                   const std::vector<int>& lines);

} // namespace phasewright::formats
