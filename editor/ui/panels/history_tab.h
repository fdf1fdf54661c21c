// The History tab: every undo step, to jump to with a click.
#pragma once

#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class HistoryTab {
public:
    explicit HistoryTab(Shell& shell);

private:
    void draw();

    session::Session& session_;
    /// The present step on the last frame: when it changes, it is scrolled into view.
    session::Revision last_revision_ = 0;
};

} // namespace phasewright::ui
