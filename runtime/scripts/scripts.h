// Games whose tiles have rules of their own, in Lua. Link Phasewright::scripts for this.
#pragma once

#include "runtime/game.h"

namespace phasewright::scripts {

/// As runtime::make_game, for a game with or without scripts. A script that cannot be loaded is no
/// failure here: it ends a run with its error when one of its hooks would run.
Result<runtime::Game> make_game(formats::ExportedGame exported);
/// From the folder that the text export wrote.
Result<runtime::Game> load_game(const std::filesystem::path& folder);

/// An error if the script cannot be loaded, or a warning if it has no hook.
Status check_script(const formats::ExportedScript& script, Mode mode);

} // namespace phasewright::scripts
