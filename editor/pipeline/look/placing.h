// How large a phase is drawn, and where its layers and sprites lie: the same in the editor's window
// and in a web page.
#pragma once

#include "editor/model/project.h"
#include "editor/pipeline/look/sprite.h"

namespace phasewright::pipeline {

/// How far outside the view, in cells, a sprite of its own size may stand and still reach into it.
inline constexpr int overhang_reach = 16;

/// Two corners, in units.
struct UnitArea {
    Point from;
    Point to;
};

/// The shape of a unit, with its shorter side as 1.
Point unit_shape(const model::Settings& settings);
/// The zoom at which so many cells just fit so many pixels, each cell being whole pixels. A zoom is
/// pixels a unit, along the unit's shorter side.
double fitting_zoom(Point pixels, const model::Settings& settings, CellSize cells);

/// What a sprite covers on a cell with this top left corner: the cell, or its own size.
UnitArea area_of(const Sprite& sprite, UnitSize tile, Point corner);
/// How far a layer with this parallax lies from its place, in a view that shows `seen` of a phase.
/// A layer whose parallax is `fixed` stays in its place.
Point parallax_shift(UnitArea seen, UnitSize tile, CellSize phase, Point parallax,
                     Point fixed = {1, 1});

} // namespace phasewright::pipeline
