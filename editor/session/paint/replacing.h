// Replacing one tile by another in the selection, the phase or the project.
#pragma once

#include "editor/session/session.h"

namespace phasewright::session {

enum class ReplaceScope { selection, phase, project };

/// Works on every layer that is visible and unlocked, in one undo step, and says what it did.
void replace_tiles(Session& session, model::TileId from, model::TileId to, ReplaceScope scope);

} // namespace phasewright::session
