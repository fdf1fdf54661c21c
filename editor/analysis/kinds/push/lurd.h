// Sokoban's notation for moves: l, u, r and d, with a push in capitals.
#pragma once

#include "editor/analysis/solver/proof.h"
#include "formats/core/error.h"
#include "formats/core/input.h"

#include <vector>

namespace phasewright::analysis {

/// In the order of `four_steps`.
inline constexpr std::string_view lurd_letters = "urdl";

/// One for each frame. Spaces and line ends are passed over, and "3r" is "rrr".
Result<std::vector<Input>> inputs_of_moves(std::string moves, int step_frames);

/// As `played`, with the pushes and the moves. Each input holds at most one direction.
Solution played_with_moves(const runtime::Game& game, int phase, std::span<const Input> inputs);

} // namespace phasewright::analysis
