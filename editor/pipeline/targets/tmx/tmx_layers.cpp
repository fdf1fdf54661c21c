#include "editor/pipeline/targets/tmx/tmx_layers.h"

#include "editor/model/edits/layers.h"

namespace phasewright::pipeline {
namespace {

tiled::Chunk plain_gids(const model::Grid& grid, const std::vector<tiled::Gid>& gids) {
    tiled::Chunk chunk{grid.bounds(), std::vector<tiled::Gid>(grid.size().area())};
    std::vector<model::TileId> row(grid.size().width);
    auto out = chunk.gids.begin();
    for (int y = 0; y < grid.size().height; ++y) {
        grid.read_row({0, y}, row);
        out = std::ranges::transform(row, out, [&](model::TileId tile) { return gids[tile]; }).out;
    }
    return chunk;
}

/// Corrects the cells whose picture depends on their place, and gives the layer that goes over
/// them, which has no cells if none is needed.
tiled::Chunk apply_look(ExportJob& job, const model::Phase& phase, int layer,
                        const TmxTilesets& tilesets, tiled::Chunk& ground) {
    const model::Legend& legend = *job.project().legend;
    const CellSize size = phase.size();
    tiled::Chunk over{ground.area};
    std::vector<CellSprites> sprites(size.area());
    job.look().fill(phase, layer, ground.area, sprites);
    const std::vector<model::TileId> tiles = phase.layers[layer].grid.cells();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const model::Tile& tile = legend[tiles[i]];
        if (!is_thing(tile.role) && !TmxTilesets::needs_look(tile)) {
            continue;
        }
        ground.gids[i] = tilesets.gid_of_sprite(sprites[i].ground);
        if (layer == 0 && !is_thing(tile.role) && !tile.under.empty()) {
            over.gids.resize(tiles.size());
            over.gids[i] = tilesets.gid_of_sprite(sprites[i].top);
        }
    }
    return over;
}

} // namespace

std::vector<tiled::TileLayer> tmx_tile_layers(ExportJob& job, const model::Phase& phase,
                                              const TmxTilesets& tilesets) {
    const bool by_place = std::ranges::any_of(job.project().legend->tiles, TmxTilesets::needs_look);
    std::vector<tiled::TileLayer> layers;
    const auto add = [&](const model::Layer& layer, std::string name, tiled::Chunk cells) {
        layers.push_back({{std::move(name), layer.opacity, layer.tint, layer.offset, layer.visible,
                           layer.locked}});
        layers.back().chunks.push_back(std::move(cells));
    };
    for (int index = 0; index < std::ssize(phase.layers); ++index) {
        const model::Layer& layer = phase.layers[index];
        std::vector<tiled::Gid> gids = tilesets.gids();
        if (index > 0) {
            gids[layer.empty] = 0;
        }
        tiled::Chunk ground = plain_gids(layer.grid, gids);
        tiled::Chunk over =
            by_place ? apply_look(job, phase, index, tilesets, ground) : tiled::Chunk();
        const std::string name = model::layer_name(phase, index);
        add(layer, name, std::move(ground));
        if (!over.gids.empty()) {
            add(layer, name + " over", std::move(over));
        }
    }
    return layers;
}

} // namespace phasewright::pipeline
