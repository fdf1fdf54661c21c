// What the code around a grid says of it: its name, and the numbers that give its size.
#pragma once

#include "formats/literals/tokens.h"

#include <map>

namespace phasewright::formats {

/// "TILE_mapWidth2" gives tile, map and width.
std::vector<std::string> words_in_name(std::string_view name);
/// `list` has a space on both sides of each word.
bool has_listed_word(std::string_view name, std::string_view list);

/// Whether the word is a call whose object is the better name for a grid, as in `map.append(...)`.
bool is_method(const Tokens& tokens, int index);

struct StatedNumber {
    /// What it stands for: 4 for the 3 of Pascal's 0..3.
    std::int64_t size = 0;
    /// The index of its token.
    int token = 0;
    /// Whether it is in the brackets that the grid is in.
    bool beside = false;
    /// Whether its name says that it counts a level's cells, as MAP_WIDTH or COLS does.
    bool of_level = false;
};

/// Each list has the likeliest first.
struct StatedSizes {
    /// In the declaration's brackets, from the one that is likeliest to be the width.
    std::vector<StatedNumber> dimensions;
    /// Whether the declaration leaves a dimension open, as `[]` does.
    bool open_dimension = false;
    /// Whether its type holds a cell in one byte.
    bool bytes = false;
    /// Constants and keys that are named as such.
    std::vector<StatedNumber> widths;
    std::vector<StatedNumber> heights;
};

class Declarations {
public:
    explicit Declarations(const Tokens& tokens);

    /// The token that names what starts at token `start`, or -1.
    int name_of(int start) const;
    /// For the grid whose first row starts at token `start`.
    StatedSizes sizes_of(int start) const;

private:
    struct Constant {
        int name = 0;
        int number = 0;
    };

    int number_given(int name) const;
    void find_constant(int name);
    int name_before(int start) const;
    int name_before_sign(int sign) const;
    void add_dimensions(int name, int start, StatedSizes& sizes) const;
    std::optional<StatedNumber> number_at(int token) const;
    std::vector<StatedNumber> nearest(const std::vector<Constant>& constants, int start) const;

    const Tokens& tokens_;
    /// The number's token, by the constant's name in lower case.
    std::map<std::string, int> constants_;
    std::vector<Constant> widths_;
    std::vector<Constant> heights_;
};

/// Those of the stated numbers that are the grid's size.
std::vector<DeclaredSize> matching_sizes(const Tokens& tokens, const StatedSizes& stated,
                                         const Literal& literal);

} // namespace phasewright::formats
