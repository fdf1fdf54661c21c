// The game as it is played, in the place of the canvas.
#pragma once

#include "editor/session/play/play.h"
#include "editor/session/play/scenery.h"
#include "editor/ui/graphics/scene.h"
#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

class Stage {
public:
    Stage(Shell& shell, const session::Play& play) : shell_(shell), play_(play) {}

    void draw(Rect area);
    /// The keys of the run's mode, for the status bar.
    std::string hint() const;

private:
    Shell& shell_;
    const session::Play& play_;
    session::Scenery scenery_;
    Scene scene_;
};

/// The height of the row of read-outs.
float hud_height();

} // namespace phasewright::ui
