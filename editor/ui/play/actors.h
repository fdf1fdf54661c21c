// Draws what moves in a run: the sprites, the player, a snake and its food, and shots.
#pragma once

#include "editor/session/play/run.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

/// Pictures come from the project: the start's for the player, the first item's for food, and
/// those of the tiles named "body", "shot" and "enemy shot". Where one is missing a shape serves.
void draw_actors(Shell& shell, const View& view, const session::Run& run);

void draw_hit_boxes(const View& view, const session::Run& run);

Rect on_screen(const View& view, const runtime::Box& box);

} // namespace phasewright::ui
