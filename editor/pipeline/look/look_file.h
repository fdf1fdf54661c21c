// A look in a file. With the text export, it is all that a web page needs to draw a game by the
// editor's own code. It is no public format: only the player of the same release reads it.
#pragma once

#include "editor/pipeline/look/look.h"
#include "formats/core/exported_game.h"

namespace phasewright::pipeline {

/// `backgrounds` has, for each phase, the number by which the page knows its background, or 0.
std::string write_look_file(const model::Project& project, const Look& look,
                            std::vector<int> backgrounds);

struct LookFile {
    /// Only what drawing reads: sizes, roles, layers, entries and the waves' names.
    model::Project project;
    /// Its atlas has no pixels.
    Look look;
    std::vector<int> backgrounds;
};

/// `game` was exported from the same project.
Result<LookFile> read_look_file(std::string_view text, const formats::ExportedGame& game);

} // namespace phasewright::pipeline
