// Turns the glyphs of files into tiles, adding to the legend those that it lacks.
#pragma once

#include "editor/model/legend.h"
#include "formats/grid_text/row_reader.h"

#include <unordered_map>

namespace phasewright::storage {

class TileIndex {
public:
    explicit TileIndex(model::Legend& legend);

    /// Past the limit of tiles it gives tile 0, and `status` fails.
    model::TileId tile_for(const std::string& glyph);
    /// `misfit` is set if the text does not fill the shape exactly. Its place has no file.
    model::Grid read_grid(const formats::GridText& text, std::optional<Error>& misfit);
    model::Grid read_literal(const formats::Literal& literal);
    Status status() const;

private:
    model::TileId tile_for(formats::CellCode code, bool numbered);

    model::Legend& legend_;
    std::unordered_map<std::string, model::TileId> by_glyph_;
    /// For characters and for numbers: the tiles of small codes, offset by one to hold -1.
    std::array<std::vector<model::TileId>, 2> by_code_;
    bool full_ = false;
};

} // namespace phasewright::storage
