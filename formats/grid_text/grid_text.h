// Where a grid lies in the text of a level file.
#pragma once

#include "formats/core/geometry.h"
#include "formats/core/words.h"
#include "formats/grid_text/text_file.h"

#include <memory>

namespace phasewright::formats {

/// `none` is one character per cell, and so is `run_length` once it is expanded. With any other,
/// cells are whole numbers.
enum class Separator { none, comma, semicolon, tab, space, run_length };
constexpr auto words_of(Separator) {
    return std::array{"none", "comma", "semicolon", "tab", "space", "run_length"};
}

struct Literal;

struct GridShape {
    /// From 0.
    int first_line = 0;
    CellSize size;
    Separator separator = Separator::none;
    /// Set where the cells are not simply those of consecutive lines. `separator` is then `none`
    /// for characters, and `comma` for numbers and words.
    std::shared_ptr<const Literal> literal;

    bool numbered() const {
        return separator != Separator::none && separator != Separator::run_length;
    }
    bool operator==(const GridShape&) const = default;
};

/// The levels of a collection share one file.
struct GridText {
    std::shared_ptr<const TextFile> file;
    GridShape shape;
};

} // namespace phasewright::formats
