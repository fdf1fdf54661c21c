// Opening and saving for tests, which throw on a failure that they did not expect.
#pragma once

#include "editor/storage/open.h"
#include "editor/storage/save.h"
#include "tests/support/files.h"
#include "tests/support/text_project.h"

#include <stdexcept>

namespace phasewright::storage {

inline void must(const Status& status) {
    if (!status) {
        throw std::runtime_error(describe(status.error()));
    }
}

inline Document opened(const std::filesystem::path& source, const std::string& encoding = {}) {
    Document document;
    must(open(source, {encoding}).map([&](Document found) { document = std::move(found); }));
    return document;
}

/// "opened" if there was none.
inline std::string error_on_opening(const std::filesystem::path& source) {
    const auto document = open(source);
    return document ? "opened" : describe(document.error());
}

inline void paint(Document& document, int phase, Cell cell, std::string_view glyph) {
    const model::TileId tile = document.project.legend.edit().intern(glyph).value();
    document.project.edit_phase(phase).grid().set(cell, tile);
}

inline std::vector<testing::Rows> all_rows(const model::Project& project) {
    std::vector<testing::Rows> rows;
    for (int phase = 0; phase < project.phase_count(); ++phase) {
        for (int layer = 0; layer < std::ssize(project.phase(phase).layers); ++layer) {
            rows.push_back(testing::rows_of(project, phase, layer));
        }
    }
    return rows;
}

/// The bytes of every file under the folder, hidden ones too.
inline std::map<std::string, std::string> files_in(const testing::TempDir& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        if (entry.is_regular_file()) {
            files[path_text(entry.path().lexically_relative(folder.path()))] =
                folder.read(entry.path());
        }
    }
    return files;
}

} // namespace phasewright::storage
