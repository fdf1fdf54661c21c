// The game inside a web page.
#pragma once

#include "editor/pipeline/look/look_file.h"
#include "editor/session/play/run.h"
#include "runtime/replays.h"

namespace phasewright::web {

struct PageGame {
    session::SharedGame game;
    pipeline::LookFile drawn;
};

/// Reads what pipeline::pack_page_game wrote.
Result<PageGame> read_page_game(std::string_view packed);

/// The run of a replay file's text, on its last frame.
struct ReplayedRun {
    session::Run run;
    /// Where it is not as it was recorded.
    std::optional<runtime::Difference> difference;
};
Result<ReplayedRun> play_replay(const session::SharedGame& game, std::string_view text);

} // namespace phasewright::web
