// Brings a Tiled map, level files or a project into a project. The source is only ever read.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

struct ImportReport {
    /// The names that the imported phases have in the project.
    std::vector<std::string> phases;
    /// What had to change to fit.
    std::vector<Error> notes;
};

/// Makes a project in the folder, or adds to the one that is there, and copies the pictures in.
/// A failure leaves the folder as it was.
Result<ImportReport> import_into_folder(Document source, const std::filesystem::path& folder);

/// Adds to a project in memory, whose paths start from `root`. Pictures stay where they are. After
/// a failure, `project` is to be dropped.
Result<ImportReport> import_into_project(Document source, model::Project& project,
                                         const std::filesystem::path& root);

} // namespace phasewright::storage
