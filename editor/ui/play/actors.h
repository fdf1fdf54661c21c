// Draws what moves in a run: the sprites, the player, a snake and its food, and shots.
#pragma once

#include "editor/session/play/run.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

/// The tiles that scripts have put on cells. `over_painted` is for the canvas, which shows the
/// phase as it is painted: they then hide the cell, and it is outlined.
void draw_changed_cells(Shell& shell, const View& view, const session::Run& run, bool over_painted);
void draw_actors(Shell& shell, const View& view, const session::Run& run);

void draw_hit_boxes(const View& view, const session::Run& run);

Rect on_screen(const View& view, const runtime::Box& box);

} // namespace phasewright::ui
