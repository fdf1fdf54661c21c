#include "editor/pipeline/targets/tmx/tmx_tilesets.h"

#include "editor/pipeline/targets/tmx/tileset_builder.h"
#include "formats/core/path_text.h"
#include "formats/tiled/tmx_writer.h"

namespace phasewright::pipeline {

TmxTilesets::TmxTilesets(ExportJob& job, TmxPictures& pictures, Output& output) {
    const model::Legend& legend = *job.project().legend;
    TilesetBuilder builder(job, pictures);
    std::vector<std::vector<TilesetSlot>> slots;
    for (std::size_t tile = 0; tile < legend.tiles.size(); ++tile) {
        slots.push_back(builder.add_tile(static_cast<model::TileId>(tile)));
    }
    std::map<const model::Wave*, TilesetSlot> wave_slots;
    for (const auto& phase : job.project().phases) {
        for (const model::Wave& wave : phase->waves) {
            if (!wave.frames.empty()) {
                wave_slots[&wave] = builder.add_wave(wave);
            }
        }
    }
    const std::vector<tiled::Tileset> tilesets = builder.finish(output.warnings);
    for (const tiled::Tileset& tileset : tilesets) {
        output.files.push_back({path_text(tileset.source), tiled::write_tsx(tileset)});
        references_.push_back({.first_gid = tileset.first_gid, .source = tileset.source});
    }

    const auto gid_of = [&](const TilesetSlot& slot) {
        return (tilesets[slot.tileset].first_gid + slot.id) | slot.flips;
    };
    for (const auto& [wave, slot] : wave_slots) {
        wave_gids_[wave] = gid_of(slot);
    }
    for (const std::vector<TilesetSlot>& pieces : slots) {
        tile_gids_.push_back(pieces.empty() ? 0 : gid_of(pieces.front()));
        tile_sizes_.push_back(pieces.empty() ? UnitSize() : pieces.front().size);
    }
    if (std::ranges::none_of(legend.tiles, needs_look)) {
        return;
    }
    sprite_gids_.resize(job.look().sprites().size());
    // Backwards, so that of two tiles that look alike the first gives the gid.
    for (std::size_t tile = slots.size(); tile-- > 0;) {
        const auto sprites = job.look().pieces_of(static_cast<model::TileId>(tile));
        for (std::size_t piece = 0; piece < slots[tile].size(); ++piece) {
            sprite_gids_[sprites[piece]] = gid_of(slots[tile][piece]);
        }
    }
    sprite_gids_[no_sprite] = 0;
}

tiled::Gid TmxTilesets::gid_of_wave(const model::Wave& wave) const {
    const auto found = wave_gids_.find(&wave);
    return found == wave_gids_.end() ? 0 : found->second;
}

bool TmxTilesets::needs_look(const model::Tile& tile) {
    return (is_thing(tile.role) && tile.in_grid) || !tile.under.empty() ||
           tile.auto_tiling != model::AutoTiling::none || !tile.variants.empty();
}

} // namespace phasewright::pipeline
