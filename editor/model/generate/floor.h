// Generates one floor: its walls, and the things on it. On failure the draft is half edited.
#pragma once

#include "editor/model/generate/dungeon_options.h"
#include "editor/model/project.h"
#include "editor/model/selection.h"

namespace phasewright::model {

/// Replaces the main layer of a phase that has the size of the options. The phase's place in the
/// project decides whether it gets the start or stairs up, and the exit or stairs down.
Status generate_floor(Project& project, int phase, const DungeonOptions& options,
                      std::uint64_t seed);

/// Replaces the ground in a selection of the main layer, and adds items and traps. The things there
/// stay, and the new passages reach them and the open ground around the selection.
Status generate_area(Project& project, int phase, const Selection& area,
                     const DungeonOptions& options);

} // namespace phasewright::model
