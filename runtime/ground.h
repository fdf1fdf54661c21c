// Turns roles and groups of keys into the bits that the rules test.
#pragma once

#include "formats/core/roles.h"
#include "runtime/game.h"

namespace phasewright::runtime {

/// For Phase::cells.
std::vector<std::uint8_t> ground_bits(const std::vector<Roles>& cells);
/// 0 for a group that has no door.
KeySet key_of_group(const Game& game, const std::string& group);

} // namespace phasewright::runtime
