// A piece of a layer, lifted off to be turned and put down elsewhere.
#pragma once

#include "editor/model/edits/painting.h"

namespace phasewright::model {

/// It keeps the legend that it was made under, so it outlives any change to the project's.
struct Stamp {
    Shared<Legend> legend;
    /// Holes are `no_tile`.
    Grid grid;
    /// With cells counted from the stamp's top left.
    std::vector<ThingEntry> entries;
    /// Name of the phase that it came from, if any.
    std::string phase;
    /// What is still to be done to its tiles' pictures, so that they turn with it.
    Flip picture_flip;

    CellSize size() const { return grid.size(); }
};

inline constexpr Flip flip_across{.x = true};
inline constexpr Flip flip_upside_down{.y = true};
inline constexpr Flip quarter_turn_right{.x = true, .diagonal = true};
inline constexpr Flip quarter_turn_left{.y = true, .diagonal = true};

/// The part of a shape that is inside the grid. An extra layer's empty cells become holes.
Stamp capture(const Project& project, LayerRef where, const Selection& shape);
/// With `pictures`, putting it down uses tiles whose pictures are flipped likewise, and in a
/// numbered project adds those that are missing.
Stamp flipped(const Stamp& stamp, Flip flip, bool pictures = false);
/// The stamp's cells with the glyph of each thing on its cell, those outside the grid too.
Grid flattened(const Stamp& stamp);

/// What a tile of an older legend has become: the one with its glyph, or itself under a new glyph.
std::optional<TileId> counterpart_in(const Legend& legend, const Legend& old, TileId id);
/// The same stamp in the project's own tiles, which gain any that the project lacks.
Result<Stamp> adopt(Project& project, const Stamp& stamp);
/// Puts the top left of a stamp on `at`, within the grid and within `within` unless that is empty.
/// Links to a thing that has left its old phase follow it to the new one.
Status put_stamp(Project& project, LayerRef where, const Stamp& stamp, Cell at,
                 const Selection& within = {});

/// Keeps a stamp in the project under a free name, and returns its index.
Result<int> keep_stamp(Project& project, const Stamp& stamp);
Status rename_stamp(Project& project, int index, const std::string& name);

} // namespace phasewright::model
