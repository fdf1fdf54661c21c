// What the grids alone tell about each glyph: how often it is used, and where.
#pragma once

#include "editor/model/project.h"

#include <vector>

namespace phasewright::storage {

struct GlyphFacts {
    /// In each level that was looked at.
    std::vector<int> counts;
    int cells = 0;
    /// It is the one that other glyphs seem to stand in: a common one that looks empty.
    bool is_background = false;
    int levels_with_it = 0;
    int levels_with_one = 0;
    /// From 0 to 1, the mean over the levels: its share of the outermost cells that are not
    /// spaces, of the top and bottom rows, and of the cells inside.
    double border = 0;
    double top = 0;
    double bottom = 0;
    double inside = 0;
    /// Cells of it that lie on the border.
    int on_border = 0;
    /// Cells of it with something other than the background below, or to either side.
    int supported = 0;
    int in_a_row = 0;
    /// Cells of it with the same glyph below.
    int stacked = 0;

    /// Most levels that have it have one, and it is not rare.
    bool is_single() const {
        return levels_with_one * 2 > levels_with_it && levels_with_it * 3 >= std::ssize(counts);
    }
    /// Most levels that have it have no more than that many.
    bool has_at_most(int count) const;
};

/// Whether it is `#`, a block or a piece of a drawn box.
bool is_drawn_as_wall(const std::string& glyph);
/// How surely a glyph stands for nothing; 0 if it seldom does.
int emptiness_of(const std::string& glyph);

/// Indexed by tile. Of a large project it reads a sample.
std::vector<GlyphFacts> grid_facts(const model::Project& project);

/// The share of a tile's cells that have a solid tile on one of each two opposite sides, as in a
/// corner, and the share that have solid tiles on two opposite sides, as in a corridor.
struct Confinement {
    double in_corners = 0;
    double in_corridors = 0;
};
Confinement confinement_of(const model::Project& project, model::TileId tile,
                           const std::vector<bool>& solid);

} // namespace phasewright::storage
