// The cells of every grid as a list of numbers, which C and Pascal spell alike.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

/// Tile indices between commas: each layer of each phase in turn, one row of the grid to a line
/// where that fits. `comment` is a format for the number of a phase and of its layer.
Result<std::string> cell_list(ExportJob& job, std::string_view comment);

std::int64_t cell_count(const formats::ExportedGame& game);

} // namespace phasewright::pipeline
