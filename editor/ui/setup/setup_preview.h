// The phase as Set Up Game shows it, on which a cell stands for the row of its glyph.
#pragma once

#include "editor/ui/graphics/scene.h"
#include "editor/ui/setup/picture_list.h"

namespace phasewright::ui {

class SetupPreview {
public:
    SetupPreview(Shell& shell, session::GameSetup& setup, PictureList& pictures)
        : shell_(shell), setup_(setup), pictures_(pictures) {}

    /// Fills the current window.
    void draw();

private:
    void draw_title();
    View view_in(const Rect& area) const;
    void mark_selected(const View& view) const;

    Shell& shell_;
    session::GameSetup& setup_;
    PictureList& pictures_;
    Scene scene_;
};

} // namespace phasewright::ui
