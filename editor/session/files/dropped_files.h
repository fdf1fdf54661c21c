// What happens to files that are dropped on the window.
#pragma once

#include "editor/session/editor.h"

namespace phasewright::session {

/// A picture goes to the legend, and a replay is shown. Anything else is opened.
void take_dropped_file(Editor& editor, const std::filesystem::path& file);

} // namespace phasewright::session
