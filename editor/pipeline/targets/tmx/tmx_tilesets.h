// The legend as Tiled tilesets. A picture that Tiled draws as we do stays a cell of the user's own
// sheet or an image of a collection. Glyphs and stretched pictures are drawn into a new sheet.
#pragma once

#include "editor/pipeline/targets/tmx/tmx_pictures.h"
#include "formats/tiled/map.h"

namespace phasewright::pipeline {

namespace tiled = formats::tiled;

class TmxTilesets {
public:
    /// Adds the .tsx files and their pictures to the output.
    TmxTilesets(ExportJob& job, TmxPictures& pictures, Output& output);

    /// What a map needs to name the tilesets.
    const std::vector<tiled::Tileset>& references() const { return references_; }
    /// Of a tile's first picture, indexed by tile. 0 for one that draws nothing.
    const std::vector<tiled::Gid>& gids() const { return tile_gids_; }
    /// The size at which that picture is drawn.
    UnitSize size_of(model::TileId tile) const { return tile_sizes_[tile]; }

    /// Of a wave that has frames; 0 for any other.
    tiled::Gid gid_of_wave(const model::Wave& wave) const;

    /// Whether a cell with this tile shows something other than its first picture alone.
    static bool needs_look(const model::Tile& tile);
    /// For the sprites of the job's look, which is built only if some tile needs it.
    tiled::Gid gid_of_sprite(SpriteId sprite) const { return sprite_gids_[sprite]; }

private:
    std::vector<tiled::Tileset> references_;
    std::vector<tiled::Gid> tile_gids_;
    std::vector<UnitSize> tile_sizes_;
    std::vector<tiled::Gid> sprite_gids_;
    std::map<const model::Wave*, tiled::Gid> wave_gids_;
};

} // namespace phasewright::pipeline
