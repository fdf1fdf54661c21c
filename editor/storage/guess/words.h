// The words by which games name their tiles and their rules, in four languages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace phasewright::storage {

enum class Sense {
    // What a glyph may stand for.
    wall,
    /// Walked on from above, and solid in a side view.
    ground,
    floor,
    scenery,
    player,
    exit,
    /// An exit, or where a box belongs.
    goal,
    door,
    key,
    item,
    enemy,
    hazard,
    box,
    box_on_goal,
    player_on_goal,
    ladder,
    platform,
    stairs_down,
    stairs_up,
    // What tells the kind of game.
    pushing,
    gravity,
    falling,
    jumping,
    snake,
    ship,
    shooting,
    // What tells the subject of a line, or of a picture.
    grid,
    row,
    cell,
    size,
    sheet,
    input,
    ahead,
    screen,
    at_rest
};

constexpr bool is_for_glyphs(Sense sense) {
    return sense <= Sense::stairs_up;
}

/// In lower case and without numbers: "LoadExit2_tile" gives load, exit and tile.
std::vector<std::string> split_words(std::string_view text);
/// Of one word in lower case, which may be a plural.
std::optional<Sense> sense_of(const std::string& word);
/// Whether a word of the text has this sense.
bool mentions(std::string_view text, Sense sense);

struct Meaning {
    Sense sense;
    std::string word;
    /// Below 1 for a word that code often uses in another sense.
    double weight = 1;
};
/// What a name says that a glyph stands for. "BOX_ON_GOAL" has one meaning, and not two.
std::vector<Meaning> meanings_of(std::string_view name);
/// The same for a file's name, where words are often run together, as in "redbrick".
std::vector<Meaning> meanings_of_file(std::string_view name);

} // namespace phasewright::storage
