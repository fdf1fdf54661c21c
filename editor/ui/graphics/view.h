// Where the units and cells of a phase lie on the screen.
#pragma once

#include "editor/pipeline/look/placing.h"
#include "editor/ui/base/rect.h"

namespace phasewright::ui {

struct View {
    /// The part of the screen that shows the phase.
    Rect area;
    /// Where unit 0, 0 is, in pixels; far off the screen in a large phase, so not a float.
    Point origin;
    /// Pixels a unit, across and down.
    Point scale{1, 1};
    UnitSize tile_size{1, 1};

    /// Puts `centre` in the middle of `area`. `zoom` is pixels a unit along the unit's shorter
    /// side.
    static View centred(const Rect& area, const model::Settings& settings, Point centre,
                        double zoom);
    /// The zoom at which so many cells just fit so many pixels, each cell being whole pixels.
    static double fitting_zoom(ImVec2 pixels, const model::Settings& settings, CellSize cells);
    /// Shows a whole grid, as large as fits.
    static View fitting(const Rect& area, const model::Settings& settings, CellSize cells);

    ImVec2 to_screen(Point point) const {
        return {static_cast<float>(origin.x + point.x * scale.x),
                static_cast<float>(origin.y + point.y * scale.y)};
    }
    Point to_units(ImVec2 at) const {
        return {(at.x - origin.x) / scale.x, (at.y - origin.y) / scale.y};
    }
    /// On whole pixels.
    Rect rect_of(CellRect cells) const;
    Rect rect_of(Cell cell) const { return rect_of(CellRect{cell, {1, 1}}); }
    Rect rect_of(const pipeline::UnitArea& units) const {
        return {rounded(to_screen(units.from)), rounded(to_screen(units.to))};
    }
    ImVec2 cell_size() const {
        return {static_cast<float>(tile_size.width * scale.x),
                static_cast<float>(tile_size.height * scale.y)};
    }
    /// The cells that `area` touches, inside the grid or not.
    CellRect visible_cells() const;
    /// The view of a layer that is offset by so many units.
    View shifted(Point offset) const;
};

} // namespace phasewright::ui
