#include "formats/literals/likeness.h"

#include "formats/grid_text/guess/line_facts.h"
#include "formats/grid_text/row_reader.h"
#include "formats/literals/declarations.h"
#include "formats/literals/text_rows.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace phasewright::formats {
namespace {

constexpr std::string_view level_words =
    " level levels lvl lvls lv lev maze mazes stage stages labyrinth dungeon room rooms tilemap "
    "worldmap mapdata leveldata mazedata levelmap gamemap gameboard gamefield playfield "
    "fase fases nivel niveis niveles nível labirinto laberinto labirintos laberintos labirint "
    "labyrinthe niveau uroven "
    "уровень уровни лабиринт ";
/// These name a level unless another word of the name says otherwise.
constexpr std::string_view map_words =
    " map maps mapa mapas mappa carte karte karta карта board grid world layout field arena "
    "tablero tabuleiro mundo cenario escenario pole поле plan plans terrain layers layer walls "
    "puzzle puzzles cave track ";
constexpr std::string_view other_words =
    " palette palettes pal paleta color colors colour colours cor cores colores rgb rgba font "
    "fonts fonte fuente glyph glyphs charset chars letters digits sin sine sines cos cosine seno "
    "tan wave sprite sprites icon cursor logo banner title art bitmap bmp image img pixels "
    "texture textures tex xpm kernel sbox crc lut lookup gamma dither bayer vertices verts "
    "indices normals shape shapes tetromino tetrominoes piece pieces notes music melody song "
    "sound sfx help usage menu message messages text credits key keys keymap keyboard frames anim "
    "animation animations weights score scores coords offsets dirs directions graphics graphic gfx "
    "sqrt atan log exp freq volume attributes attr utf ascii hash ";

struct CellFacts {
    double cells = 0;
    double distinct = 0;
    /// Shares of the cells: those like the one to the left or above, and those that are fractions
    /// or have the high bit of a byte or the size of a colour.
    double repeats = 0;
    double fractions = 0;
    double high_bytes = 0;
    /// The share of the cells that are numbers within one of the cell before, if there are many
    /// values, as in the table of a smooth function.
    double smooth = 0;
    /// The share of the outline that its commonest glyph has, if that is not the empty one.
    double walled = 0;
};

double share_of_wall(const Literal& literal) {
    std::map<std::string_view, double> outline;
    double count = 0;
    for (const LiteralRow& row : literal.rows) {
        const bool outer = &row == &literal.rows.front() || &row == &literal.rows.back();
        std::vector<std::string_view> solid;
        for (const LiteralCell& cell : row.cells) {
            if (cell.glyph != " ") {
                solid.push_back(cell.glyph);
            }
        }
        for (std::size_t x = 0; x < solid.size(); ++x) {
            const double weight = outer || x == 0 || x + 1 == solid.size() ? 1 : 0;
            outline[solid[x]] += is_listed(solid[x], " 0 . -1 _ ") ? 0 : weight;
            count += weight;
        }
    }
    const auto most = std::ranges::max_element(outline, {}, [](auto one) { return one.second; });
    return count == 0 ? 0 : most->second / count;
}

double share_of_small_steps(const Literal& literal) {
    double steps = 0;
    double before = 0;
    for (const LiteralRow& row : literal.rows) {
        for (const LiteralCell& cell : row.cells) {
            const auto number = code_of(cell.glyph, true);
            const auto value = static_cast<double>(number.value_or(0));
            steps += number && std::abs(value - before) <= 1 ? 1 : 0;
            before = value;
        }
    }
    return steps / static_cast<double>(literal.size().area());
}

CellFacts facts_of_cells(const Literal& literal) {
    CellFacts facts;
    std::map<std::string_view, double> counts;
    for (int y = 0; y < std::ssize(literal.rows); ++y) {
        const std::vector<LiteralCell>& cells = literal.rows[y].cells;
        for (int x = 0; x < std::ssize(cells); ++x) {
            const std::string& glyph = cells[x].glyph;
            ++counts[glyph];
            ++facts.cells;
            facts.repeats += (x > 0 && cells[x - 1].glyph == glyph) ||
                                     (y > 0 && literal.glyph_at({x, y - 1}) == glyph)
                                 ? 1
                                 : 0;
        }
    }
    for (const auto& [glyph, count] : counts) {
        const bool number =
            glyph.size() > 1 && glyph.find_first_of("0123456789") <= 1 && glyph.front() <= '9';
        facts.fractions += number && glyph.find('.') != glyph.npos ? count / facts.cells : 0;
        const bool bits = glyph.starts_with("0b") || glyph.starts_with('%') ||
                          (number && glyph.size() >= 5 && glyph.size() <= 8);
        facts.high_bytes +=
            bits || is_listed(glyph, " 255 254 252 248 240 224 192 128 127 126 129 ")
                ? count / facts.cells
                : 0;
    }
    facts.distinct = static_cast<double>(counts.size());
    facts.repeats /= facts.cells;
    facts.smooth = facts.distinct > 12 ? share_of_small_steps(literal) : 0;
    facts.walled = share_of_wall(literal);
    return facts;
}

bool is_mostly_prose(const Literal& literal) {
    constexpr std::size_t rows_sampled = 64;
    const std::span rows =
        std::span(literal.rows).first(std::min(rows_sampled, literal.rows.size()));
    const auto written = std::ranges::count_if(rows, [](const LiteralRow& row) {
        const std::string text = text_of_row(row);
        return is_written_text(facts_of(text)) ||
               (has_word(text) &&
                std::ranges::count_if(text, [](char byte) { return byte >= 'a' && byte <= 'z'; }) *
                        4 >
                    std::ssize(text) &&
                !facts_of(text).drawn);
    });
    return !literal.separated && written * 3 >= std::ssize(rows);
}

/// "WinLevel" and "game_over_map" are pictures drawn with tiles.
bool is_named_as_screen(std::string_view name) {
    return is_named_as_level(name) &&
           (has_listed_word(name, " win lose gameover victory intro splash menu title ") ||
            (has_listed_word(name, " game ") && has_listed_word(name, " over ")));
}

} // namespace

bool is_named_as_level(std::string_view name) {
    return has_listed_word(name, level_words) ||
           (has_listed_word(name, map_words) && !has_listed_word(name, other_words));
}

Likeness likeness_of(const Literal& literal, std::string_view path, std::string_view comment) {
    const bool named = is_named_as_level(literal.name);
    const bool named_otherwise = has_listed_word(literal.name, other_words) &&
                                 !is_listed(words_in_name(literal.name).back(), level_words);
    if (named_otherwise || is_mostly_prose(literal)) {
        return Likeness::other_data;
    }
    const CellFacts facts = facts_of_cells(literal);
    const bool varied = facts.distinct * (named ? 1.5 : 3) > facts.cells;
    const CellSize size = literal.size();
    if (varied || facts.fractions > 0.1 || facts.repeats < (named ? 0.15 : 0.35)) {
        const bool possible = named && facts.fractions == 0 && size.height >= 3 && !varied;
        return possible ? Likeness::unsure : Likeness::other_data;
    }
    // A list of records is narrow and long.
    const bool listed = size.width <= 8 && size.height > (size.width <= 4 ? 2 : 8) * size.width;
    const std::size_t slash = path.find_last_of('/');
    const std::string_view stem = path.substr(slash + 1);
    if (named) {
        const bool screen = is_named_as_screen(literal.name) || is_named_as_screen(stem);
        return facts.high_bytes < 0.3 && !listed && !screen ? Likeness::level : Likeness::unsure;
    }
    const std::size_t folder = slash == path.npos ? 0 : path.find_last_of('/', slash - 1) + 1;
    const bool hinted = is_named_as_level(path.substr(folder)) || is_named_as_level(comment) ||
                        has_listed_word(comment, " screen ") ||
                        ((facts.cells >= 100 || literal.sizes.size() >= 2) &&
                         has_listed_word(literal.name, " tiles tile cells data matrix matriz "));
    const int side = std::min(size.width, size.height);
    if (side < 3 || facts.distinct < 2 || facts.high_bytes > 0.15 || listed ||
        facts.smooth > 0.97 || (size.height > 8 * size.width && !hinted) ||
        (has_listed_word(stem, other_words) && !is_named_as_level(stem))) {
        return Likeness::other_data;
    }
    if (side >= 5 && !literal.guessed_width && (hinted || (facts.walled >= 0.8 && side >= 6))) {
        return Likeness::level;
    }
    return facts.cells >= 20 || facts.walled >= 0.8 ? Likeness::unsure : Likeness::other_data;
}

} // namespace phasewright::formats
