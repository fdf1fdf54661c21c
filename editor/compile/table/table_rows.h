// Gives each sprite its slot, and lays out the rows of them all in a table's order.
#pragma once

#include "editor/compile/table/compile_table.h"

namespace phasewright::compile {

/// Puts `compiled.sprites` in order of spawn, and gives each the lowest slot that was freed before
/// that frame.
void assign_slots(CompiledTable& compiled);

/// `patterns` holds, for each route that a sprite travels, that route's `sprite_rows`.
std::vector<formats::Row> table_rows(const CompiledTable& compiled,
                                     const std::vector<std::vector<formats::Row>>& patterns);

} // namespace phasewright::compile
