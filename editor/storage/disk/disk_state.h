// What a project's files held when they were last read or written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace phasewright::storage {

/// A hash of a file's bytes, the same in every run.
using Fingerprint = std::uint64_t;
inline constexpr Fingerprint no_file = 0;
inline constexpr Fingerprint unreadable_file = ~Fingerprint{0};

Fingerprint fingerprint_of(std::string_view bytes);
inline Fingerprint fingerprint_of_file(const std::optional<std::string>& bytes) {
    return bytes ? fingerprint_of(*bytes) : no_file;
}
Fingerprint fingerprint_on_disk(const std::filesystem::path& file);

/// For a copy of a file: the first of NAME.old, NAME.2.old and so on that is free in `root`.
std::string name_for_copy(const std::filesystem::path& root, const std::string& path);

/// Absolute, with no "." or ".." and no slash at the end.
std::filesystem::path full_path(const std::filesystem::path& path);

/// The contents of files by their paths from the root. No value stands for a file that is removed.
using FileSet = std::map<std::string, std::optional<std::string>>;

struct PhaseFileText {
    std::string path;
    std::shared_ptr<const std::string> text;
};

struct LevelFile;

struct DiskState {
    /// By path from the root. A file that was looked for and not found is here too.
    std::map<std::string, Fingerprint> files;
    std::string project_path = "phasewright.toml";
    /// The TOML that saving edits, so that comments survive. Null where there is no file.
    std::shared_ptr<const std::string> project_text;
    /// By `phase_text_key` of the phase's main grid, which a rename does not change.
    std::map<std::pair<std::string, std::string>, PhaseFileText> phase_texts;
    /// The source files that hold levels, by path. A save writes its grids into these and never
    /// into an older text, so no undo takes back what was done to the code around them.
    std::map<std::string, std::shared_ptr<const LevelFile>> code;
    /// The grid files that saving made for new layers, by the first path tried. A layer that loses
    /// its path to an undo gets the same file again.
    std::map<std::string, std::string> made_for;
    /// Files that the next save deletes, unless a phase uses them by then.
    std::set<std::string> discarded;
    /// Files whose present contents the project never held. A save that replaces one keeps a copy.
    std::set<std::string> unread;
};

/// The known files that now hold something else.
std::vector<std::string> changed_on_disk(const std::filesystem::path& root, const DiskState& disk);

} // namespace phasewright::storage
