// The legend: what each glyph means and looks like.
#pragma once

#include "editor/model/field.h"
#include "editor/model/grid.h"
#include "editor/model/origin.h"
#include "editor/model/tiled_details.h"
#include "formats/colour.h"
#include "formats/core/rules.h"
#include "formats/image.h"

namespace phasewright::model {

/// An image cut into equal cells. Sizes are in pixels.
struct Sheet {
    std::string name;
    std::string image;
    UnitSize cell_size{32, 32};
    int margin = 0;
    int spacing = 0;
    std::optional<Colour> transparent;
    Origin origin;

    bool operator==(const Sheet&) const = default;
};

/// The diagonal flip, which swaps x and y, is applied first.
struct Flip {
    bool x = false;
    bool y = false;
    bool diagonal = false;

    bool operator==(const Flip&) const = default;
};

/// A whole image file, or one cell of a sheet, or nothing.
struct Picture {
    /// Relative to the project file.
    std::string image;
    std::string sheet;
    /// Column and row, not a running number, so that a sheet can grow.
    Cell cell;
    Flip flip;
    /// For `image` only; a sheet has its own.
    std::optional<Colour> transparent;
    /// For `image` only: the part of it that is shown.
    std::optional<formats::PixelRect> part;
    /// For `image` only: which frame of a file that holds several, from 0.
    int frame = 0;

    bool empty() const { return image.empty() && sheet.empty(); }
    bool operator==(const Picture&) const = default;
};

struct Variant {
    Picture picture;
    int weight = 1;

    bool operator==(const Variant&) const = default;
};

/// One step of an animation, which repeats for ever from frame 0 of the game.
struct Frame {
    Picture picture;
    /// Frames of the game for which it is shown. At least 1.
    int ticks = 8;
    /// Milliseconds that a Tiled map gave, if the ticks do not give them back. Otherwise 0.
    int tiled_duration = 0;

    bool operator==(const Frame&) const = default;
};

inline constexpr int max_ticks = 1'000'000;
/// The nearest that a frame can have.
int ticks_in(std::int64_t milliseconds, int frame_rate);
int milliseconds_of(const Frame& frame, int frame_rate);

/// How a tile picks its picture from its neighbours. The pictures are a block of the sheet whose
/// top left is the tile's own cell: 4 by 4 for `edges`, 8 by 6 for `blob`.
enum class AutoTiling { none, edges, blob };
constexpr auto words_of(AutoTiling) {
    return std::array{"none", "16", "47"};
}

struct Tile {
    /// One character, or a whole number in a grid of separated numbers. UTF-8.
    std::string glyph;
    std::string name;
    Role role = Role::floor;
    /// Which doors a key opens.
    std::string group;
    /// Glyph of the ground beneath a thing; empty for the legend's `empty`.
    std::string under;
    /// False for a thing that is saved in the phase file only.
    bool in_grid = true;
    std::vector<FieldSpec> fields;
    /// A Lua file, relative to the project file, or else the name of a stock behaviour.
    std::string script;
    std::string behaviour;

    Picture picture;
    /// False stretches the picture over the cell. True draws one pixel a unit, from the cell's
    /// bottom left corner moved by `offset`, so that it may overhang.
    bool own_size = false;
    Point offset;
    /// Of the glyph and its cell, where there is no picture. Unset, they follow the role.
    std::optional<Colour> colour;
    std::optional<Colour> background;
    AutoTiling auto_tiling = AutoTiling::none;
    /// Other glyphs that automatic tiling treats as this one.
    std::vector<std::string> joins;
    /// Alternatives to `picture`, whose own weight is `weight`. A cell's place decides.
    std::vector<Variant> variants;
    int weight = 1;
    /// Shown in place of `picture`, which is then not empty either.
    std::vector<Frame> frames;

    /// False for a glyph that a grid holds and the project file does not mention.
    bool declared = true;
    Origin origin;
    TiledTile tiled;

    bool has_rule() const { return !script.empty() || !behaviour.empty(); }
    bool operator==(const Tile&) const = default;
};

struct Legend {
    /// Every glyph of every grid is here, once.
    std::vector<Tile> tiles;
    std::vector<Sheet> sheets;
    /// What the eraser leaves on the main layer.
    TileId empty = 0;

    const Tile& operator[](TileId id) const { return tiles[id]; }
    std::optional<TileId> find(std::string_view glyph) const;
    /// The first tile with this role, apart from those that stand on a target.
    std::optional<TileId> find(Role role) const;
    const Sheet* find_sheet(std::string_view name) const;
    /// The tile with this glyph, added undeclared if need be. Fails past the limit of tiles.
    Result<TileId> intern(std::string_view glyph);
    /// The ground beneath a thing of this tile, unless its entry says otherwise.
    TileId default_under(TileId id) const;
    /// Whether the glyph means a thing and a target beneath it, as `*` and `+` do in Sokoban.
    bool is_on_target(const Tile& tile) const;

    bool operator==(const Legend&) const = default;
};

} // namespace phasewright::model
