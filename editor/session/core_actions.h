// The actions that need no state beyond the session's: its history and its list of phases.
#pragma once

#include "editor/session/session.h"

namespace phasewright::session {

void add_history_actions(Session& session);
void add_phase_actions(Session& session);

/// Moves a phase in the order as one undo step, and goes to it.
void reorder_phase(Session& session, int from, int to);

} // namespace phasewright::session
