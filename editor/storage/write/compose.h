// Works out the bytes of every file of a project, and writes none of them.
#pragma once

#include "editor/storage/document.h"

namespace phasewright::storage {

/// Leaves `document` as it will be once the files are written, its fingerprints aside: new grids
/// have their paths, and all texts are up to date. Pictures are not among the files.
Result<FileSet> compose(Document& document);
/// The same without some grid files. What their phase files record of their shapes stays as it was.
Result<FileSet> compose(Document& document, const std::set<std::string>& left_out);

inline Fingerprint fingerprint_of_file(const std::optional<std::string>& bytes) {
    return bytes ? fingerprint_of(*bytes) : no_file;
}

/// Drops the files that already hold what they should, as far as `disk` knows.
void drop_unchanged(FileSet& files, const DiskState& disk);

} // namespace phasewright::storage
