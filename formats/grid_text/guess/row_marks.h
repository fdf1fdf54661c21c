// Decides which lines of a file are rows of characters.
#pragma once

#include "formats/grid_text/guess/line_facts.h"

#include <span>
#include <vector>

namespace phasewright::formats {

/// Starts from the lines that can only be rows, and spreads to neighbours that share their width,
/// their walls or their characters. Blank lines are never marked.
std::vector<bool> mark_rows(std::span<const LineFacts> lines);

} // namespace phasewright::formats
