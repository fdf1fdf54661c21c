// Phase > Remove Phase, which keeps the phase's files unless asked.
#pragma once

#include "editor/session/files/files.h"

namespace phasewright::session {

void add_remove_phase_action(Session& session, Files& files);

} // namespace phasewright::session
