// What phasewright.toml says.
#pragma once

#include "editor/model/project.h"

namespace phasewright::storage {

inline constexpr int project_format = 1;

struct PhaseEntry {
    std::string file;
    /// From 1; 0 for a file of its own.
    int level = 0;
    /// Empty for `default_phase_name`.
    std::string name;
    model::Origin origin;
    /// Of a level in source code. It finds the level, and `level` serves only if it is gone.
    std::string variable;
};

struct StampRecord {
    std::string name;
    /// Glyphs, or "" for a hole.
    std::vector<std::vector<std::string>> rows;
};

struct ProjectFile {
    int format = project_format;
    model::Settings settings;
    /// A glyph; left empty, it is guessed from the grids.
    std::string empty;
    std::vector<PhaseEntry> phases;
    std::vector<model::Sheet> sheets;
    std::vector<model::Tile> tiles;
    std::vector<StampRecord> stamps;
    /// Not a key: true when there is no file, and the legend is to be guessed.
    bool guessed = false;
    /// Not a key: what reading the file turned up.
    std::vector<Error> warnings;
};

std::string default_phase_name(const std::string& file, int level);
/// What the phase is called if the entry has no name.
std::string default_phase_name(const PhaseEntry& entry);

Result<ProjectFile> read_project_file(std::string_view text, const std::string& file);
/// Edits `old_text`, if there is one, as little as will make it say `contents`.
Result<std::string> write_project_file(const ProjectFile& contents, const std::string* old_text);

} // namespace phasewright::storage
