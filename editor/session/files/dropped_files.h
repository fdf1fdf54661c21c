// What happens to files that are dropped on the window.
#pragma once

#include "editor/session/files/files.h"
#include "editor/session/legend_editor.h"

namespace phasewright::session {

/// A picture goes to the legend. Anything else is opened.
void take_dropped_file(Session& session, Files& files, LegendEditor& legend,
                       const std::filesystem::path& file);

} // namespace phasewright::session
