// The snake's body, for hosts that draw it or carry it over to an edited game.
#pragma once

#include "runtime/state.h"

#include <span>

namespace phasewright::runtime {

/// From the tail to the head.
std::vector<Cell> snake_body(const Game& game, const State& state);

/// Lays a body, tail first, on the state's phase and works out anew where food may appear. Food
/// that lies on such a cell stays. The cells are inside the grid, and each is next to the last.
void lay_snake(const Game& game, State& state, std::span<const Cell> body);

} // namespace phasewright::runtime
