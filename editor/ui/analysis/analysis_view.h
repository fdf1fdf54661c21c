// Puts the findings of the checks and the solver in the window.
#pragma once

#include "editor/ui/analysis/checks_dialog.h"
#include "editor/ui/analysis/map_overlay.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class AnalysisView {
public:
    AnalysisView(Shell& shell, session::Analysis& analysis);

private:
    ChecksDialog checks_;
    MapOverlay map_;
};

} // namespace phasewright::ui
