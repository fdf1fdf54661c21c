// The Play menu's actions that begin, pause, step and stop a run.
#pragma once

#include "editor/session/play/play.h"

namespace phasewright::session {

/// Preferences that say what the canvas draws of a run. Each is also the id of its action.
inline constexpr const char* hit_boxes_flag = "play.hit_boxes";
inline constexpr const char* trail_flag = "play.trail";
bool shows_hit_boxes(Session& session);
bool shows_trail(Session& session);

void add_play_actions(Session& session, Play& play, const Toolbox& toolbox,
                      const Playhead& playhead);

} // namespace phasewright::session
