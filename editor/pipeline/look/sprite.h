// One picture in the atlas.
#pragma once

#include "formats/core/geometry.h"
#include "formats/image.h"

namespace phasewright::pipeline {

/// An index into a look's sprites.
using SpriteId = std::uint16_t;
inline constexpr SpriteId no_sprite = 0;

struct Sprite {
    /// In the atlas, flips applied. Its edge pixels are repeated once all round, so that filtering
    /// never picks up a neighbour.
    formats::PixelRect rect;
    /// False stretches it over the cell. True draws one pixel a unit, with its bottom left corner
    /// on the cell's, moved by `offset` (units, y downward).
    bool own_size = false;
    Point offset;
    /// True for a drawn glyph, which looks best filtered; pixel art does not.
    bool smooth = false;
    /// The mean of its pixels, to stand for it when a cell is a pixel or less.
    Colour average = formats::clear;
};

struct SpriteFrame {
    SpriteId sprite = no_sprite;
    /// Frames of the game.
    int ticks = 1;
};

/// What one cell of one layer shows: `top` is drawn over `ground`.
struct CellSprites {
    SpriteId ground = no_sprite;
    SpriteId top = no_sprite;

    bool operator==(const CellSprites&) const = default;
};

} // namespace phasewright::pipeline
