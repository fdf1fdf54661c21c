#include "editor/storage/guess/grid_facts.h"

#include "editor/model/edits/tile_map.h"
#include "formats/unicode.h"

#include <algorithm>

namespace phasewright::storage {
namespace {

using model::TileId;

constexpr int max_levels_sampled = 100;
/// Neighbours are looked at in this much of a level, from its bottom left corner.
constexpr CellSize sampled_size{256, 128};

std::vector<const model::Grid*> sampled_grids(const model::Project& project) {
    std::vector<const model::Grid*> grids;
    const int step = (project.phase_count() + max_levels_sampled - 1) / max_levels_sampled;
    for (int phase = 0; phase < project.phase_count(); phase += step) {
        grids.push_back(&project.phase(phase).grid());
    }
    // A line or two of text that was taken for a level tells nothing.
    const auto is_thin = [](const model::Grid* grid) {
        return std::min(grid->size().width, grid->size().height) < 3;
    };
    if (!std::ranges::all_of(grids, is_thin)) {
        std::erase_if(grids, is_thin);
    }
    return grids;
}

/// Calls `visit` with each sampled tile and those above, right of, below and left of it, which are
/// `no_tile` outside.
template <class Visit>
void for_each_neighbourhood(const model::Grid& grid, Visit visit) {
    const int width = std::min(grid.size().width, sampled_size.width);
    const int height = std::min(grid.size().height, sampled_size.height);
    const auto cells = grid.cells({{0, grid.size().height - height}, {width, height}});
    for (int at = 0; at < std::ssize(cells); ++at) {
        visit(cells[at], std::array{at >= width ? cells[at - width] : model::no_tile,
                                    (at + 1) % width != 0 ? cells[at + 1] : model::no_tile,
                                    at / width + 1 < height ? cells[at + width] : model::no_tile,
                                    at % width != 0 ? cells[at - 1] : model::no_tile});
    }
}

/// What is met first on coming in from each side.
std::vector<TileId> outline_of(const model::Grid& grid, std::optional<TileId> space) {
    constexpr int deepest_indent = 32;
    std::vector<TileId> outline;
    const auto come_in = [&](Cell cell, int dx, int dy) {
        for (int depth = 0; depth < deepest_indent && grid.contains(cell); ++depth) {
            if (grid.at(cell) != space) {
                outline.push_back(grid.at(cell));
                return;
            }
            cell = {cell.x + dx, cell.y + dy};
        }
    };
    const auto [width, height] = grid.size();
    for (int x = 0; x < width; ++x) {
        come_in({x, 0}, 0, 1);
        come_in({x, height - 1}, 0, -1);
    }
    for (int y = 1; y + 1 < height; ++y) {
        come_in({0, y}, 1, 0);
        come_in({width - 1, y}, -1, 0);
    }
    return outline;
}

void add_shares(std::vector<GlyphFacts>& facts, double GlyphFacts::*share,
                const std::vector<TileId>& cells, std::size_t levels) {
    for (const TileId tile : cells) {
        facts[tile].*share += 1.0 / static_cast<double>(cells.size() * levels);
    }
}

void add_counts(std::vector<GlyphFacts>& facts, const model::Grid& grid) {
    std::vector<std::size_t> counts(facts.size());
    model::count_cells(grid, counts);
    for (std::size_t tile = 0; tile < facts.size(); ++tile) {
        const int count = static_cast<int>(counts[tile]);
        facts[tile].counts.push_back(count);
        facts[tile].cells += count;
        facts[tile].levels_with_it += count > 0 ? 1 : 0;
        facts[tile].levels_with_one += count == 1 ? 1 : 0;
    }
}

} // namespace

bool is_drawn_as_wall(const std::string& glyph) {
    const char32_t code = formats::code_points(glyph).front();
    return glyph == "#" || (code >= U'─' && code <= U'╿') || code == U'█' || code == U'▓';
}

int emptiness_of(const std::string& glyph) {
    if (glyph == "-1") {
        return 3;
    }
    if (glyph == "." || glyph == " " || glyph == "·") {
        return 2;
    }
    return glyph == "0" || glyph == "-" || glyph == "_" ? 1 : 0;
}

bool GlyphFacts::has_at_most(int count) const {
    return std::ranges::count_if(counts, [&](int each) { return each > count; }) * 2 <
           levels_with_it;
}

std::vector<GlyphFacts> grid_facts(const model::Project& project) {
    std::vector<GlyphFacts> facts(project.legend->tiles.size());
    const auto grids = sampled_grids(project);
    for (const model::Grid* grid : grids) {
        add_counts(facts, *grid);
    }
    const auto fitness = [&](const GlyphFacts& each) {
        return each.cells *
               (1 + 2LL * emptiness_of(project.legend->tiles[&each - facts.data()].glyph));
    };
    std::ranges::max_element(facts, {}, fitness)->is_background = true;
    const auto is_something = [&](TileId tile) {
        return tile != model::no_tile && !facts[tile].is_background;
    };
    for (const model::Grid* grid : grids) {
        const auto [width, height] = grid->size();
        const auto outline = outline_of(*grid, project.legend->find(" "));
        for (const TileId tile : outline) {
            ++facts[tile].on_border;
        }
        add_shares(facts, &GlyphFacts::border, outline, grids.size());
        add_shares(facts, &GlyphFacts::top, grid->cells({{0, 0}, {width, 1}}), grids.size());
        add_shares(facts, &GlyphFacts::bottom, grid->cells({{0, height - 1}, {width, 1}}),
                   grids.size());
        std::vector<TileId> inside;
        for_each_neighbourhood(*grid, [&](TileId tile, const std::array<TileId, 4>& around) {
            facts[tile].supported += is_something(around[2]) ? 1 : 0;
            facts[tile].stacked += around[2] == tile ? 1 : 0;
            facts[tile].in_a_row += is_something(around[1]) || is_something(around[3]) ? 1 : 0;
            if (std::ranges::count(around, model::no_tile) == 0) {
                inside.push_back(tile);
            }
        });
        add_shares(facts, &GlyphFacts::inside, inside, grids.size());
    }
    return facts;
}

Confinement confinement_of(const model::Project& project, TileId tile,
                           const std::vector<bool>& solid) {
    Confinement found;
    int cells = 0;
    for (const model::Grid* grid : sampled_grids(project)) {
        for_each_neighbourhood(*grid, [&](TileId here, const std::array<TileId, 4>& around) {
            if (here != tile) {
                return;
            }
            const auto shut = [&](int side) {
                return around[side] == model::no_tile || solid[around[side]];
            };
            ++cells;
            found.in_corners += (shut(0) || shut(2)) && (shut(1) || shut(3)) ? 1 : 0;
            found.in_corridors += (shut(0) && shut(2)) || (shut(1) && shut(3)) ? 1 : 0;
        });
    }
    return {found.in_corners / std::max(cells, 1), found.in_corridors / std::max(cells, 1)};
}

} // namespace phasewright::storage
