// Games written as rows of text, and played by a line of letters.
#pragma once

#include "formats/core/export_files.h"
#include "runtime/step.h"

namespace phasewright::testing {

/// Cells are 16 by 16 units, table units are whole, and a step takes 4 frames. The legend is `.`
/// floor, `#` solid, `^` hazard, `@` start, `E` exit, `>` `<` stairs, `*` item, `k` `D` red key and
/// door, `j` `G` blue key and door. Stairs lead to the opposite stairs of the neighbouring phase.
formats::ExportedGame text_game(Mode mode, const std::vector<std::vector<std::string>>& phases);

/// Gives a phase a table whose sprites are 8 by 8. Event 0 is "fire".
void add_table(formats::ExportedPhase& phase, std::vector<formats::Row> rows);

/// By way of the export's files.
runtime::Game loaded(const formats::ExportedGame& exported);

/// `U`, `R`, `D`, `L` and `F` each hold a button for `frames` frames, and `.` holds none.
std::vector<Input> inputs_from(std::string_view letters, int frames = 4);
void play(const runtime::Game& game, runtime::State& state, std::string_view letters,
          int frames = 4);
runtime::State played(const runtime::Game& game, std::string_view letters, int frames = 4);

} // namespace phasewright::testing
