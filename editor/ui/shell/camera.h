// Which part of the phase the canvas shows, and how large.
#pragma once

#include "editor/ui/graphics/view.h"

namespace phasewright::ui {

class Camera {
public:
    /// Until it is zoomed or panned, the camera shows the whole phase whatever the size of either.
    View view(const Rect& area, const model::Settings& settings, CellSize cells);

    void fit() { fitted_ = true; }
    /// Shows the whole phase and these points, which may lie outside it. It does not follow them.
    void fit_with(std::span<const Point> points, const View& view, CellSize cells);
    /// Zooms by notches of the wheel, keeping the point under `pivot` where it is.
    void zoom_by(int notches, const View& view, ImVec2 pivot);
    void set_zoom(double zoom, const View& view, ImVec2 pivot);
    void pan(ImVec2 pixels, const View& view);
    void centre_on(Point point);
    double zoom() const { return zoom_; }

private:
    bool fitted_ = true;
    Point centre_;
    double zoom_ = 1;
};

} // namespace phasewright::ui
