// File > Import: adds a Tiled map, level files or another project to the open project.
#pragma once

#include "editor/session/session.h"

namespace phasewright::session {

void add_import_action(Session& session);

/// One undo step. Then shows the first new phase, and lists what was not kept or had to change.
void import_source(Session& session, const std::filesystem::path& source);

} // namespace phasewright::session
