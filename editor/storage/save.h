// Saves a project: all of the files that changed, or none of them.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

/// Writes `document.project` in place, and gives new phases and layers their paths. Fails rather
/// than overwrite a file that was changed since it was read. On failure the document is as it was.
/// What the user must be told, such as of a copy that was kept, is added to its warnings.
Status save(Document& document);

/// The same, but where there is no project file it writes only the grids, and none of the guess.
Status save_edits(Document& document);

/// Writes the project, its pictures and its replays to a folder, which is created if it is missing
/// and becomes the document's root. Fails rather than overwrite a file that holds something else.
/// A project made in memory is saved with `Document{.project = ..., .untitled = true}`.
Status save_as(Document& document, const std::filesystem::path& folder);

} // namespace phasewright::storage
