// The functions by which a script reads and changes its game.
#pragma once

#include "formats/core/rules.h"

struct lua_State;

namespace phasewright::scripts {

/// library.lua makes `game` from this table.
void push_game_table(lua_State* lua, Mode mode);

} // namespace phasewright::scripts
