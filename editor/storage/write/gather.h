// Collects what a project needs besides its own text, so that it can be saved in another folder.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

/// The pictures and the replays, by the paths that they will have. The project's paths that lead
/// out of its root, grids included, are changed to lead inside. A missing picture is left out.
FileSet gather_belongings(Document& document);

/// Whether the path of any picture or grid starts with "..".
bool reaches_above_root(model::Project project);

} // namespace phasewright::storage
