// Finds the titles and rules that, taken alone, look like rows.
#pragma once

#include "formats/grid_text/guess/line_facts.h"

#include <vector>

namespace phasewright::formats {

/// Makes remarks of them.
void mark_titles(std::vector<LineFacts>& lines);

} // namespace phasewright::formats
