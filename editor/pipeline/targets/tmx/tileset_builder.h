// Finds a place in a Tiled tileset for each picture that a tile may show.
#pragma once

#include "editor/pipeline/targets/tmx/tmx_pictures.h"
#include "formats/tiled/map.h"

#include <set>

namespace phasewright::pipeline {

struct TilesetSlot {
    std::size_t tileset = 0;
    int id = 0;
    /// The top bits of a gid.
    formats::tiled::Gid flips = 0;
    /// As drawn, in pixels.
    UnitSize size;
};

class TilesetBuilder {
public:
    TilesetBuilder(ExportJob& job, TmxPictures& pictures) : job_(job), pictures_(pictures) {}

    /// A slot for each of the tile's pieces, in the look's order. None if it draws nothing.
    std::vector<TilesetSlot> add_tile(model::TileId id);
    /// For a wave that has frames.
    TilesetSlot add_wave(const model::Wave& wave);
    /// Names and numbers the tilesets, and writes the sheets that were drawn.
    std::vector<formats::tiled::Tileset> finish(std::vector<Error>& warnings);

private:
    enum class Kind { sheet, collection, drawn };

    /// Tiled gives a tileset one offset and one alignment, and a sheet one tile size.
    std::size_t tileset_for(Kind kind, const std::string& name, UnitSize size, Point offset,
                            const std::string& alignment);
    std::optional<TilesetSlot> sheet_slot(const model::Tile& tile, const model::Picture& picture);
    std::optional<TilesetSlot> image_slot(const model::Tile& tile, const model::Picture& picture);
    std::optional<TilesetSlot> own_slot(const model::Tile& tile, const model::Picture& picture);
    /// The slot of `picture` in the user's own files, with the frames on it, if Tiled can show
    /// them there. `step` leads from each frame to a piece of its block.
    std::optional<TilesetSlot> claim_own_slot(const model::Tile& tile,
                                              const model::Picture& picture,
                                              std::span<const model::Frame> frames, Cell step);
    /// Draws the sprite, and any frames that it has.
    TilesetSlot drawn_slot(const model::Tile& tile, SpriteId sprite);
    /// The size at which Tiled would draw the picture, if that is the size at which we do.
    std::optional<UnitSize> same_size(const model::Tile& tile, model::Flip flip,
                                      UnitSize size) const;

    ExportJob& job_;
    TmxPictures& pictures_;
    std::vector<formats::tiled::Tileset> tilesets_;
    std::map<std::tuple<Kind, std::string, int, int, double, double, std::string>, std::size_t>
        indices_;
    /// By tileset.
    std::map<std::size_t, std::vector<formats::Image>> drawn_;
    /// By tileset, picture file and part of it.
    std::map<std::tuple<std::size_t, std::string, std::array<int, 4>>, int> image_ids_;
    /// By tileset and id. A slot shows one animation, or none, wherever it is used.
    std::set<std::pair<std::size_t, int>> claimed_;
};

} // namespace phasewright::pipeline
