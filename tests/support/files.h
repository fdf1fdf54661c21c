// Folders and files for tests.
#pragma once

#include "editor/system/process.h"
#include "formats/core/path_text.h"
#include <filesystem>
#include <optional>
#include <string>

namespace phasewright::testing {

/// A new empty folder, removed with all that it holds.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_text(path_ / name);
    }
    /// Makes the folders on the way, and returns the file's path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    /// Throws when the file cannot be read.
    std::string read(const std::filesystem::path& name) const;

private:
    std::filesystem::path path_;
};

std::filesystem::path source_dir();
/// Where phasec and phasewright were built.
std::filesystem::path bin_dir();
std::filesystem::path phasec_program();
/// The folder of other games' files that PHASEWRIGHT_CORPUS names. Tests skip without it.
std::optional<std::filesystem::path> corpus_dir();

} // namespace phasewright::testing
