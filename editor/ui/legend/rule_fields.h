// The Inspector's rows for a tile's behaviour or script, and the list of the behaviours.
#pragma once

#include "editor/analysis/problem.h"
#include "editor/session/scripts.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

/// The entries of a menu. Gives the one that was clicked, or null.
const model::Behaviour* behaviour_entries(std::string_view chosen = {});

/// Shows those of the problems that are errors of this tile's script.
void draw_rule_fields(Shell& shell, session::Scripts& scripts, model::TileId id,
                      const analysis::Problems& problems);

} // namespace phasewright::ui
