// The whole editor but its window: the session and each feature, wired together.
#pragma once

#include "editor/session/appearance.h"
#include "editor/session/core_actions.h"
#include "editor/session/legend_editor.h"
#include "editor/session/paint/thing_tool.h"
#include "editor/session/routes/route_tool.h"
#include "editor/session/routes/timeline.h"
#include "editor/session/toolbox.h"

namespace phasewright::session {

/// A feature is given the features that it uses, which therefore stand above it. Keys are offered
/// to the features in this order.
struct Editor {
    explicit Editor(Host host = {}, Preferences preferences = {})
        : session(std::move(host), std::move(preferences)) {
        add_history_actions(session);
        add_phase_actions(session);
    }

    Session session;
    Toolbox toolbox{session};
    Appearance appearance{session};
    Playhead playhead{session};
    Painting painting{session, toolbox};
    LegendEditor legend{session, painting};
    ThingTool things{session, toolbox, painting};
    RouteEditor routes{session, playhead};
    RouteTool route_tool{session, toolbox, routes};
    Timeline timeline{session, playhead, routes};
};

} // namespace phasewright::session
