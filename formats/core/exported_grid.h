// The grid files of an export. Their size and spelling come from game.json, so nothing is guessed.
#pragma once

#include "formats/core/error.h"
#include "formats/core/exported_game.h"

#include <array>
#include <span>
#include <string_view>

namespace phasewright::formats {

/// Spells grids with one game's legend. It refers to the game, which must outlive it.
class GridSpelling {
public:
    explicit GridSpelling(const ExportedGame& game);

    /// Full rows, each ended by a line feed.
    std::string write(CellSize size, std::span<const TileIndex> cells) const;
    /// `file` names the text in messages.
    Result<std::vector<TileIndex>> read(std::string_view text, CellSize size,
                                        const std::string& file) const;
    std::optional<TileIndex> find(std::string_view glyph) const;

private:
    /// Reads cells for as long as they are spelt as `write` spells them, and returns how many.
    std::size_t read_plain_numbers(std::string_view& line, std::span<TileIndex> row) const;
    Status read_row(std::string_view line, std::span<TileIndex> row, Place place) const;

    const ExportedGame* game_;
    std::map<std::string_view, TileIndex> tiles_;
    /// The same for glyphs of one ASCII character, which nearly all are; -1 for none.
    std::array<int, 256> ascii_tiles_{};
    /// The same for glyphs that are numbers of a few digits, by their value.
    std::vector<int> number_tiles_;
};

} // namespace phasewright::formats
