// The Layers panel: the layers of the phase, the uppermost first, and their properties.
#pragma once

#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class LayersPanel {
public:
    explicit LayersPanel(Shell& shell);

private:
    void draw();
    void draw_row(int index);
    void drag_row(int index);
    void draw_properties();
    void draw_opacity();

    Shell& shell_;
    bool properties_wanted_ = false;
};

} // namespace phasewright::ui
