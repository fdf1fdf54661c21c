// The painting tools' options, and the preview of what a click would paint.
#pragma once

#include "editor/session/paint/painting.h"
#include "editor/ui/paint/marks.h"

namespace phasewright::ui {

class BrushView {
public:
    BrushView(Shell& shell, session::Painting& painting);

private:
    /// The brush in the project's own tiles, of which it may have to gain some.
    struct Preview {
        model::Stamp source;
        pipeline::Look project_look;
        model::Grid cells;
        pipeline::Look look;
    };
    /// What the fill tool would cover, and what that was worked out from.
    struct Flood {
        model::Grid grid;
        model::Selection within;
        model::Selection area;
    };

    void draw_options(bool shapes);
    void draw_in_hand();
    void draw_mirror_options();
    void draw_guides(const View& view);
    void draw_footprints(const View& view, CellRect area);
    void draw_dab(const View& view);
    void draw_line_to_come(const View& view, Cell end);
    void draw_fill(const View& view);
    const Preview& preview();

    Shell& shell_;
    session::Painting& painting_;
    std::optional<Preview> preview_;
    Flood flood_;
    AreaOutline outline_;
};

} // namespace phasewright::ui
