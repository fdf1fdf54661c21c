// How large the interface is drawn: as the system asks, or as the user has chosen.
#pragma once

#include "editor/session/session.h"

namespace phasewright::ui {

void add_scale_actions(session::Session& session);
/// A factor of 0 follows the system.
void choose_scale(session::Preferences& preferences, double factor);
float interface_scale(const session::Preferences& preferences, float system_scale);

} // namespace phasewright::ui
