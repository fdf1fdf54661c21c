// An exported game together with its atlas.
#pragma once

#include "editor/pipeline/export/target.h"

namespace phasewright::pipeline {

struct PicturedGame {
    /// With every look and rectangle.
    formats::ExportedGame game;
    /// The atlas's file, and what is wrong with the pictures.
    Output atlas;
};

Result<PicturedGame> pictured_game(ExportJob& job);

} // namespace phasewright::pipeline
