// Builds a legend of numbered tiles from the tilesets of a Tiled map.
#pragma once

#include "editor/storage/tiled/properties.h"

#include <set>

namespace phasewright::storage {

/// A tile of a tileset, before it has a number in the legend.
struct MapTile {
    /// Its role is that of the tile's class, which may be a thing's.
    model::Tile tile;
    /// In pixels.
    UnitSize size;
};

/// The size of each picture that has been read, or why it cannot be.
using PictureSizes = std::map<std::filesystem::path, Result<UnitSize>>;

class MapLegend {
public:
    /// The tile for a cell that holds nothing.
    static constexpr model::TileId blank = 0;

    /// Reads the pictures of the map's sheets. Paths in the legend are relative to `root`.
    MapLegend(const tiled::Map& map, std::filesystem::path root, PictureSizes& picture_sizes,
              std::vector<tiled::Loss>& losses);

    /// Fails if no tileset has the tile, or if its picture cannot be read. `user` is where the map
    /// has it.
    Result<MapTile> describe(tiled::Gid gid, const Place& user);
    /// Without a glyph, the tile gets the next number after those of the tilesets.
    Result<model::TileId> add(model::Tile tile);

    Result<UnitSize> size_of(const std::filesystem::path& picture, const Place& user);
    std::string path_of(const std::filesystem::path& picture) const;

    const model::Tile& operator[](model::TileId id) const { return legend_[id]; }
    model::Legend finish() &&;

private:
    Result<MapTile> animated_picture_of(const tiled::Tileset& tileset, int id,
                                        const std::vector<tiled::AnimationFrame>& frames,
                                        const Place& user);
    Result<MapTile> picture_of(const tiled::Tileset& tileset, int id, const Place& user);
    Result<MapTile> sheet_picture_of(const tiled::Tileset& tileset, int id, const Place& user);

    const tiled::Map& map_;
    std::filesystem::path root_;
    model::Legend legend_;
    PictureSizes& picture_sizes_;
    std::vector<tiled::Loss>& losses_;
    int frame_rate_ = 0;
    std::set<const tiled::TileDetails*> described_;
    std::map<const tiled::Tileset*, std::string> sheet_names_;
    std::int64_t next_number_ = 1;
};

} // namespace phasewright::storage
