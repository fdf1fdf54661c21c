// Turns a project into its exported form, and that into a game that the runtime plays.
#pragma once

#include "editor/model/project.h"
#include "formats/core/exported_game.h"
#include "runtime/game.h"

namespace phasewright::compile {

struct CompiledGame {
    /// Tiles, phases, layers and waves have the indices that they have in the project. It has no
    /// atlas. formats::write_export gives the files of the text export.
    formats::ExportedGame game;
    /// What is wrong with routes, waves and budgets. The tables hold the waves that could be
    /// compiled. Export refuses a game with an error here; play-test continues.
    std::vector<Error> faults;
};

CompiledGame compile_game(const model::Project& project);

struct PlayableGame {
    runtime::Game game;
    std::vector<Error> faults;
};

/// Writes the text export in memory and reads it as any game would. Indices are the project's.
/// Fails only for what cannot be played at all, such as a project with no phase.
Result<PlayableGame> playable_game(const model::Project& project);
/// A game that plays the same, made quickly enough to follow every edit. It cannot be drawn: its
/// exported layers may have no cells.
Result<PlayableGame> game_to_check(const model::Project& project);

} // namespace phasewright::compile
