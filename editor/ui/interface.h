// The whole window: the shell, and each feature's panels, wired together.
#pragma once

#include "editor/session/editor.h"
#include "editor/ui/shell/frame_input.h"

namespace phasewright::ui {

class Interface {
public:
    explicit Interface(session::Editor& editor);
    ~Interface();

    void draw(const FrameInput& input);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace phasewright::ui
