// One frame of a run, as the editor and a web page both draw it: the camera, and the figures that
// stand over the layers of its Scenery.
#pragma once

#include "editor/pipeline/look/look.h"
#include "editor/pipeline/look/placing.h"
#include "runtime/state.h"

namespace phasewright::session {

/// The part of a screen that a game may fill.
struct StageRoom {
    Point pixels;
    /// 2 on a screen at 200%.
    double scale = 1;
    /// Gives up a little of the room, if every unit is then the same number of pixels.
    bool prefers_whole_zoom = false;
    /// Of a cell's longer side, in pixels at 100%. A phase that would need less is shown in part.
    double smallest_cell = 8;
};

/// In pixels.
struct Framing {
    UnitSize size;
    /// Where unit 0, 0 is, from the picture's top left.
    Point origin;
    /// Of one unit.
    Point scale;
};

/// Shows the project's view. Without one it is the whole phase, unless that is too small to play.
Framing framing_of(const model::Settings& settings, const runtime::Game& game,
                   const runtime::State& state, const StageRoom& room);

/// A sprite stretched over an area, or else a round shape with a dark rim.
struct Figure {
    pipeline::UnitArea area;
    /// Of this frame of its animation.
    pipeline::SpriteId sprite = pipeline::no_sprite;
    /// A sprite's tint, or a shape's colour.
    Colour colour = white;
    /// By which a shape is larger than its area, in pixels at 100%.
    int growth = 0;
};

/// The tiles that scripts have put on cells. The Scenery has each cell's ground already.
std::vector<Figure> changed_figures(const model::Project& project, const pipeline::Look& look,
                                    const runtime::Game& game, const runtime::State& state,
                                    bool with_ground = false);
/// The sprites, the player, a snake and its food, and shots, from the bottom up.
std::vector<Figure> actor_figures(const model::Project& project, const pipeline::Look& look,
                                  const runtime::Game& game, const runtime::State& state);

/// Words go into the half of the picture where the player is not.
bool is_player_low(const Framing& framing, const runtime::Game& game, const runtime::State& state);

} // namespace phasewright::session
