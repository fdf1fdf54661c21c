// All that the window shows of painting, selecting, things, zones and layers.
#pragma once

#include "editor/session/editor.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class PaintInterface {
public:
    PaintInterface(Shell& shell, session::Editor& editor);
    ~PaintInterface();

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace phasewright::ui
