// The tools that select cells.
#pragma once

#include "editor/session/paint/selecting.h"

namespace phasewright::session {

/// By rectangle, by magic wand and by same tile.
std::vector<std::unique_ptr<Tool>> make_select_tools(Session& session, Selecting& selecting,
                                                     Painting& painting);

} // namespace phasewright::session
