// The canvas: the phase being edited, with the guides that the View menu turns on.
#pragma once

#include "editor/ui/graphics/scene.h"
#include "editor/ui/shell/canvas_input.h"
#include "editor/ui/shell/thumbnails.h"

namespace phasewright::ui {

class Canvas : public session::Feature {
public:
    explicit Canvas(Shell& shell);

    /// Fills the current window.
    void draw(const FrameInput& input);
    double zoom() const { return camera_.zoom(); }

private:
    void opened() override { camera_.fit(); }
    void add_zoom_actions();
    void add_guide_actions();
    bool shows(const std::string& guide) const;
    View follow_session(const Rect& area);
    void draw_phase(const View& view);
    /// Sets the frame that is shown, and asks to be drawn again when a picture changes.
    void animate(const pipeline::Look& look);
    void draw_view_frame(const View& view);
    void draw_mark(const View& view);
    void draw_minimap(const View& view);

    Shell& shell_;
    Camera camera_;
    CanvasInput input_{shell_, camera_};
    Scene scene_;
    Scene ghost_;
    Thumbnails minimap_{shell_};
    /// The camera stays put between phases of one size, so that floors can be compared.
    CellSize last_size_;
    int last_phase_ = 0;
    /// -1 or 1 for the floor above or below; 0 for no ghost.
    int ghost_step_ = 0;
    bool dim_layers_ = false;
    /// The point last revealed, and when its mark fades.
    Point mark_;
    double mark_until_ = 0;
};

} // namespace phasewright::ui
