#include "editor/pipeline/targets/tmx/tmx_layers.h"

#include "editor/model/edits/layers.h"

namespace phasewright::pipeline {
namespace {

/// For a layer in which each tile always shows the same picture.
tiled::GidRows plain_rows(const model::Grid& grid, std::vector<tiled::Gid> gids) {
    // Reading a band of rows visits each of the grid's chunks once.
    constexpr int band_rows = 32;
    return [grid, gids = std::move(gids), band = CellRect(),
            tiles = std::vector<model::TileId>()](int y, std::span<tiled::Gid> row) mutable {
        if (!band.contains({0, y})) {
            band = grid.bounds().clipped_to({{0, y}, {grid.size().width, band_rows}});
            tiles = grid.cells(band);
        }
        std::ranges::transform(std::span(tiles).subspan((y - band.at.y) * row.size(), row.size()),
                               row.begin(), [&](model::TileId tile) { return gids[tile]; });
    };
}

tiled::GidRows rows_of_cells(std::vector<tiled::Gid> cells) {
    return [cells = std::move(cells)](int y, std::span<tiled::Gid> row) {
        std::copy_n(&cells[y * row.size()], row.size(), row.begin());
    };
}

struct ShownGids {
    std::vector<tiled::Gid> ground;
    /// Empty if no cell needs a second picture.
    std::vector<tiled::Gid> over;
};

/// For a layer with cells whose picture depends on their place.
ShownGids shown_gids(ExportJob& job, const model::Phase& phase, int layer,
                     const TmxTilesets& tilesets, const std::vector<tiled::Gid>& gids) {
    const model::Legend& legend = *job.project().legend;
    const model::Grid& grid = phase.layers[layer].grid;
    const std::vector<model::TileId> tiles = grid.cells();
    std::vector<CellSprites> sprites(tiles.size());
    job.look().fill(phase, layer, grid.bounds(), sprites);
    ShownGids shown{std::vector<tiled::Gid>(tiles.size())};
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const model::Tile& tile = legend[tiles[i]];
        if (!is_thing(tile.role) && !TmxTilesets::needs_look(tile)) {
            shown.ground[i] = gids[tiles[i]];
            continue;
        }
        shown.ground[i] = tilesets.gid_of_sprite(sprites[i].ground);
        if (layer == 0 && !is_thing(tile.role) && !tile.under.empty()) {
            shown.over.resize(tiles.size());
            shown.over[i] = tilesets.gid_of_sprite(sprites[i].top);
        }
    }
    return shown;
}

} // namespace

std::vector<tiled::LayerToWrite> tmx_tile_layers(ExportJob& job, const model::Phase& phase,
                                                 const TmxTilesets& tilesets) {
    const bool by_place = std::ranges::any_of(job.project().legend->tiles, TmxTilesets::needs_look);
    std::vector<tiled::LayerToWrite> layers;
    for (int index = 0; index < std::ssize(phase.layers); ++index) {
        const model::Layer& layer = phase.layers[index];
        tiled::LayerStyle style{model::layer_name(phase, index),
                                layer.opacity,
                                layer.tint,
                                layer.offset,
                                layer.visible,
                                layer.locked};
        style.parallax = layer.parallax;
        std::vector<tiled::Gid> gids = tilesets.gids();
        if (index > 0) {
            gids[layer.empty] = 0;
        }
        if (!by_place) {
            layers.push_back({style, plain_rows(layer.grid, std::move(gids))});
            continue;
        }
        ShownGids shown = shown_gids(job, phase, index, tilesets, gids);
        layers.push_back({style, rows_of_cells(std::move(shown.ground))});
        if (!shown.over.empty()) {
            style.name += " over";
            layers.push_back({style, rows_of_cells(std::move(shown.over))});
        }
    }
    return layers;
}

} // namespace phasewright::pipeline
