// Dungeons from a seed. The same options give the same cells with every compiler, and an edit that
// fails leaves the draft as it was.
#pragma once

#include "editor/model/generate/dungeon_options.h"
#include "editor/model/project.h"
#include "editor/model/selection.h"

namespace phasewright::model {

/// A project of its own, with a legend of coloured glyphs.
Result<Project> generate_project(const DungeonOptions& options);

// These use the project's first tile of each role, and add one where there is none.

/// Replaces every phase by the dungeon's floors, which take over their names and files.
Status replace_with_dungeon(Project& project, const DungeonOptions& options);
/// Adds floors below the last phase. That phase gives up its exits, and gets stairs down in their
/// place or, with no exit, on free cells.
Status append_floors(Project& project, const DungeonOptions& options);
/// Replaces the main layer of one phase by a floor of that phase's size.
Status generate_into_phase(Project& project, int phase, DungeonOptions options);
/// Replaces the ground within a selection, keeping the things there, and adds items and traps.
Status generate_into_selection(Project& project, int phase, const Selection& selection,
                               DungeonOptions options);

} // namespace phasewright::model
