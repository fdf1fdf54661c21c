// Edits of the list of phases. Like every edit, one that fails leaves the draft as it was.
#pragma once

#include "editor/model/project.h"

namespace phasewright::model {

/// Inserts an empty phase after `neighbour`, with its size, layers and way of naming. Returns
/// the new phase's index.
Result<int> add_phase_after(Project& project, int neighbour);
/// Inserts a copy after the original. Links within the original stay within the copy.
Result<int> duplicate_phase(Project& project, int index);
/// Every link to the phase follows. Its file keeps its name, since a game may be reading it.
Status rename_phase(Project& project, int index, const std::string& name);
/// Makes the phase at `from` the one at `to`.
void move_phase(Project& project, int from, int to);
/// Refuses to remove the only phase. The phase's files are not touched.
Status remove_phase(Project& project, int index);

/// `name` itself if no phase has it, or else the next free one: "fase09" gives "fase10".
std::string free_phase_name(const Project& project, const std::string& name);

} // namespace phasewright::model
