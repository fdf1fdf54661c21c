// The phase of a run as the player sees it: without the things that are gone, and with the ground
// that scripts have changed.
#pragma once

#include "editor/model/project.h"
#include "editor/pipeline/look/look.h"
#include "runtime/state.h"

namespace phasewright::session {

class Scenery {
public:
    /// `game` was made from `project`. The work is done again only when something has changed.
    const model::Phase& of(const model::Project& project, const pipeline::Look& look,
                           const runtime::Game& game, const runtime::State& state);

private:
    model::Phase shown_;
    /// What `shown_` was made from.
    model::Project project_;
    int phase_ = -1;
    std::vector<bool> taken_;
    std::vector<runtime::ChangedCell> changed_;
};

} // namespace phasewright::session
