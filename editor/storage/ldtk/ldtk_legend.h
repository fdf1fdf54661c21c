// Builds a legend of numbered tiles for what the levels of an LDtk project hold.
#pragma once

#include "editor/model/legend.h"
#include "formats/ldtk/world.h"

#include <tuple>

namespace phasewright::storage {

namespace ldtk = formats::ldtk;

class LdtkLegend {
public:
    static constexpr model::TileId blank = 0;

    /// `cell` is the side of the project's cells. The values of the layer `own_numbers` are their
    /// own glyphs; those of other integer grids begin at a later hundred.
    LdtkLegend(const ldtk::World& world, std::filesystem::path root, int cell, int own_numbers);

    int cell() const { return cell_; }
    model::TileId for_value(const ldtk::Layer& layer, int value);
    /// Null for a tileset that has no picture file.
    const ldtk::Tileset* tileset_of(std::optional<int> uid);
    /// `offset` is from the bottom left of the cell to that of the tile.
    model::TileId for_tile(int tileset, const ldtk::PlacedTile& placed, Cell offset);
    model::TileId for_entity(const ldtk::Entity& entity);
    /// Gives a tile a field, unless it has one of that name.
    void declare(model::TileId tile, model::FieldSpec field);

    std::string path_of(const std::filesystem::path& picture) const;
    void leave_out(std::string what) { left_out_.insert(std::move(what)); }
    const std::set<std::string>& left_out() const { return left_out_; }
    /// Fails past the limit of tiles.
    Result<model::Legend> finish() &&;

private:
    /// Without a number, or if that is taken, the tile gets the next after those of the tilesets.
    model::TileId add(model::Tile tile, std::optional<std::int64_t> number = {});
    void give_picture(const ldtk::Entity& entity, model::Tile& tile);

    const ldtk::World& world_;
    std::filesystem::path root_;
    int cell_;
    model::Legend legend_;
    bool overflowed_ = false;
    std::set<std::string> left_out_;
    /// The number of each layer's value 0, and of each tileset's first tile, by `uid`.
    std::map<int, std::int64_t> first_values_;
    std::map<int, std::int64_t> first_tiles_;
    std::int64_t next_number_ = 0;
    std::set<std::int64_t> numbers_;
    std::map<int, std::string> sheet_names_;
    std::map<std::pair<int, int>, model::TileId> values_;
    std::map<std::tuple<int, Cell, bool, bool, Cell>, model::TileId> tiles_;
    std::map<std::tuple<int, int, Cell, int, int>, model::TileId> entities_;
};

} // namespace phasewright::storage
