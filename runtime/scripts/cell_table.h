// The table that stands for a cell in a script.
#pragma once

#include "runtime/state.h"

struct lua_State;

namespace phasewright::scripts {

/// Pops the library's function that gives a table which cannot be changed.
void set_read_only_maker(lua_State* lua);
void push_cell(lua_State* lua, const runtime::ChangedCell& cell);

void push_text(lua_State* lua, std::string_view text);

} // namespace phasewright::scripts
