// All the text of a project in one file, kept outside the project.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

/// By path. See packed_grid.h.
using PackedGrids = std::map<std::string, std::string>;

struct Snapshot {
    std::filesystem::path root;
    std::filesystem::path source;
    std::string project_path;
    std::string name;
    bool untitled = false;
    /// Those that differ from the files on disk, and the rest.
    FileSet edited;
    FileSet unedited;
    /// Grid files that are in neither set. Reading a snapshot unpacks them into those.
    PackedGrids packed;

    FileSet all_files() const;
};

enum class LargeGrids { as_text, packed };

/// Of the document's project, saved or not.
Result<Snapshot> snapshot_of(Document document, LargeGrids large = LargeGrids::as_text);
/// Of what the document's files hold now. A guessed legend stands in for a missing project file.
Snapshot snapshot_of_disk(const Document& document);

std::string snapshot_bytes(const Snapshot& snapshot);
Result<Snapshot> read_snapshot(const std::filesystem::path& file);

} // namespace phasewright::storage
