// The type tool's caret.
#pragma once

#include "editor/session/paint/type_tool.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

void add_type_view(Shell& shell, const session::TypeTool& tool);

} // namespace phasewright::ui
