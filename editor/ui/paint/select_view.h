// The outline of the selection, and the options of the tools that make it.
#pragma once

#include "editor/session/paint/selecting.h"
#include "editor/ui/paint/marks.h"

namespace phasewright::ui {

class SelectView {
public:
    SelectView(Shell& shell, session::Selecting& selecting, session::Painting& painting);

private:
    void draw_options();
    void draw_pointer(const View& view);

    Shell& shell_;
    session::Selecting& selecting_;
    session::Painting& painting_;
    AreaOutline outline_;
};

} // namespace phasewright::ui
