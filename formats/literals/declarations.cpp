#include "formats/literals/declarations.h"

#include "formats/literals/likeness.h"
#include "formats/unicode.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace phasewright::formats {
namespace {

using enum Token::Kind;

constexpr int longest_declaration = 48;

constexpr std::string_view names_of_width =
    " w width wide cols col column columns mapx mapw mapwidth sizex xsize ancho columnas largura "
    "colunas "
    "largeur breite ширина tiles_x tilesx map_x size_x tilesperrow tiles_per_row ";
constexpr std::string_view names_of_height =
    " h height high rows rowcount row_count lines mapy maph mapheight sizey ysize alto altura "
    "filas linhas hauteur "
    "высота tiles_y tilesy map_y size_y ";
/// Of a square.
constexpr std::string_view names_of_side = " size side dim tam tamanho tamano n mapsize ";
constexpr std::string_view words_of_pixels =
    " tile tilewidth cell block sprite image font window win player char pixel px button ";
constexpr std::string_view keywords =
    " new return const static final var let local dim mut vec array list of aslist int char byte "
    "short string export default ";
/// These follow the name of an array to say where in memory it lies.
constexpr std::string_view attributes = " PROGMEM IWRAM_DATA EWRAM_DATA __attribute__ ";

/// Also finds the word at the end of "LEVELWIDTH" and "ncols".
bool has_size_word(std::string_view name, std::string_view list) {
    const std::string lower = lower_case(name);
    const auto is_prefix = [&](std::string_view prefix) {
        return lower.starts_with(prefix) && lower.size() >= prefix.size() + 4 &&
               is_listed(std::string_view(lower).substr(prefix.size()), list);
    };
    return has_listed_word(name, list) || is_listed(lower, list) ||
           std::ranges::any_of(std::array{"n", "num", "max", "map", "level", "maze", "grid"},
                               is_prefix);
}

bool counts_cells(std::string_view name) {
    return is_named_as_level(name) ||
           has_size_word(name, " cols columns columnas colunas mapwidth mapw levelwidth ");
}

bool is_assignment(const Tokens& tokens, int index) {
    return tokens.text(index) == "=" || tokens.text(index) == ":";
}

} // namespace

bool is_method(const Tokens& tokens, int index) {
    return tokens.text(index - 1) == "." && tokens.text(index + 1) == "(" &&
           tokens.is(index - 2, word) && !is_listed(tokens.text(index - 2), " this self ") &&
           !is_named_as_level(tokens.text(index));
}

std::vector<std::string> words_in_name(std::string_view name) {
    std::vector<std::string> words;
    std::string current;
    bool after_small = false;
    for (const char byte : std::string(name) + "_") {
        const bool capital = byte >= 'A' && byte <= 'Z';
        const bool small = (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) >= 0x80;
        if (!current.empty() && !small && (!capital || after_small)) {
            words.push_back(lower_case(current));
            current.clear();
        }
        current.append(small || capital ? 1 : 0, byte);
        after_small = small;
    }
    return words;
}

bool has_listed_word(std::string_view name, std::string_view list) {
    return std::ranges::any_of(words_in_name(name),
                               [&](const std::string& one) { return is_listed(one, list); });
}

Declarations::Declarations(const Tokens& tokens) : tokens_(tokens) {
    for (int index = 0; index < tokens.count(); ++index) {
        if (tokens.is(index, word) || tokens.is(index, string)) {
            find_constant(index);
        }
    }
}

/// The token of the number that the name is given, or -1: "#define W 20", "W equ 20", ".equ W, 20",
/// "W = 20", "W: usize = 20", "W% := 20", "int W{20}", "W, H = 20, 15" or "width": 20.
int Declarations::number_given(int name) const {
    const auto is_one_of = [&](int index, std::string_view list) {
        return is_listed(tokens_.text(index), list);
    };
    for (const int first : {name, name - 2}) {
        if (tokens_.text(first + 1) == "," && tokens_.text(first + 3) == "=" &&
            tokens_.text(first + 5) == "," && tokens_.is(first, word) && tokens_.value(first + 4) &&
            tokens_.value(first + 6)) {
            return name + 4;
        }
    }
    int at = name + (is_one_of(name + 1, " % & ") ? 2 : 1);
    const int sign = at;
    at += tokens_.text(at) == ":" ? 1 : 0;
    at += at > sign && tokens_.is(at, word) && tokens_.text(at + 1) == "=" ? 1 : 0;
    at += tokens_.text(at) == "." && is_one_of(at + 1, " equ EQU ") ? 1 : 0;
    at += is_one_of(at, is_one_of(name - 1, " equ eqv set ") ? " , " : " = equ EQU ") ? 1 : 0;
    const bool is_type = tokens_.text(name - 1) == ":" && !tokens_.language().numbered_lines;
    if (is_type ||
        (at == sign && !is_one_of(name - 1, " define eqv ") && tokens_.text(at) != "{")) {
        return -1;
    }
    if (is_one_of(at, " ( { ")) {
        at = tokens_[at].partner == at + 2 ? at + 1 : -1;
    }
    return tokens_.value(at) && !is_one_of(at + 1, " * / + - < ") ? at : -1;
}

void Declarations::find_constant(int name) {
    const int at = number_given(name);
    if (at < 0) {
        return;
    }
    const std::string_view text = tokens_.text(name);
    constants_.try_emplace(lower_case(text), at);
    if (has_listed_word(text, words_of_pixels)) {
        return;
    }
    if (has_size_word(text, names_of_width)) {
        widths_.push_back({name, at});
    } else if (has_size_word(text, names_of_height)) {
        heights_.push_back({name, at});
    } else if (has_listed_word(text, names_of_side)) {
        widths_.push_back({name, at});
        heights_.push_back({name, at});
    }
}

/// Passes over the brackets after a name, and the type that follows it and a colon.
int Declarations::name_before_sign(int sign) const {
    int name = -1;
    // A property has its { get; } before the sign.
    int at = (tokens_.text(sign - 1) == "}" ? tokens_[sign - 1].partner : sign) - 1;
    const auto may_be_type = [&] {
        const bool joined = tokens_[at].line == tokens_[at + 1].line || name < 0 ||
                            tokens_.text(at) == ":" || tokens_.is(at, close);
        return at >= 0 && sign - at < longest_declaration && joined && !tokens_.is(at, open) &&
               !is_listed(tokens_.text(at), " ; , = } ");
    };
    for (; may_be_type(); --at) {
        const bool colon = tokens_.text(at) == ":" && tokens_.text(at - 1) != ":" &&
                           tokens_.text(at + 1) != ":" && at + 1 < sign &&
                           !tokens_.starts_line(at + 1);
        if (colon && tokens_.text(sign) == "=" && tokens_.is(at - 1, word) && name >= 0) {
            return at - 1;
        }
        if (tokens_.is(at, close)) {
            const int inside = at - 1;
            at = tokens_[at].partner;
            // Rust's type can be all brackets.
            name = name < 0 && tokens_.text(at - 1) == ":" ? inside : name;
        } else if (is_listed(tokens_.text(at), " var Dim ") && tokens_.is(at + 1, word)) {
            return at + 1;
        } else if (name < 0 && (tokens_.is(at, word) || tokens_.is(at, string))) {
            name = is_listed(tokens_.text(at), attributes) ? -1 : at;
        }
        if (name >= 0 && tokens_.text(sign) == ":") {
            break;
        }
    }
    return name;
}

int Declarations::name_before(int start) const {
    if (tokens_.starts_line(start) &&
        (tokens_.is(start - 1, string) || tokens_.is(start - 1, number))) {
        return -1;
    }
    int nearest_word = -1;
    int lines = tokens_.starts_line(start) ? 2 : 1;
    for (int at = start - 1; at >= -1 && start - at < longest_declaration; --at) {
        if (tokens_.text(at - 1) == "define" && tokens_.text(at - 2) == "#" && lines > 0 &&
            (tokens_[at].line == tokens_[start].line || tokens_.text(start - 1) == "\\")) {
            return at;
        }
        lines -= tokens_.starts_line(at + 1) && !is_listed(tokens_.text(at), " = \\ ") ? 1 : 0;
        if (lines == 0 || tokens_.is(at, open) || is_listed(tokens_.text(at), " ; , } ")) {
            if (tokens_.text(nearest_word - 1) == ">" && nearest_word + 1 == start) {
                return nearest_word;
            }
            // A word before a row is its type, but one before a whole grid may be its name.
            return tokens_.text(at) == "," || !tokens_.is(start, open) ||
                           (tokens_.is(at, open) && tokens_.text(tokens_[start].partner + 1) != ";")
                       ? -1
                       : nearest_word;
        }
        const bool path =
            tokens_.text(at) == ":" && (tokens_.text(at - 1) == ":" || tokens_.text(at + 1) == ":");
        if (is_assignment(tokens_, at) && !path) {
            const bool member = nearest_word == at + 1 && tokens_.text(at - 1) == ")";
            return member ? nearest_word : name_before_sign(at);
        }
        if (tokens_.is(at, close)) {
            at = tokens_[at].partner;
        } else if (nearest_word < 0 && tokens_.is(at, word) && !is_method(tokens_, at) &&
                   !is_listed(lower_case(tokens_.text(at)), keywords)) {
            nearest_word = at;
        }
    }
    return -1;
}

int Declarations::name_of(int start) const {
    for (int at = start; at >= 0; at = tokens_[at].parent) {
        if (const int name = name_before(at); name >= 0) {
            return name;
        }
    }
    return -1;
}

std::optional<StatedNumber> Declarations::number_at(int token) const {
    if (tokens_.is(token, word)) {
        const auto constant = constants_.find(lower_case(tokens_.text(token)));
        token = constant == constants_.end() ? -1 : constant->second;
    }
    const auto value = tokens_.value(token);
    return value ? std::optional(StatedNumber{*value, token}) : std::nullopt;
}

void Declarations::add_dimensions(int name, int start, StatedSizes& sizes) const {
    int first = name;
    while (!tokens_.starts_line(first) && name - first < longest_declaration &&
           !tokens_.is(name, string) && !is_listed(tokens_.text(first - 1), " ; { } ")) {
        --first;
    }
    bool inner_first = false;
    for (int at = first; at < std::min(start, name + longest_declaration); ++at) {
        const int parent = tokens_[at].parent;
        if (parent > name && tokens_[parent].partner >= start) {
            break;
        }
        const std::string_view before = tokens_.text(at - 1);
        inner_first |= before == ";" || (before == "," && tokens_.text(at + 1) == ">");
        sizes.bytes |=
            is_listed(lower_case(tokens_.text(at)), " char byte uint8_t uint8 u8 ubyte ");
        sizes.open_dimension |= before == "[" && tokens_.text(at) == "]";
        const bool bound = before == "." && tokens_.text(at - 2) == ".";
        auto stated = number_at(at);
        if (!stated || tokens_.text(at + 1) == "." || is_listed(before, " + - ")) {
            continue;
        }
        if (bound && tokens_.value(at - 3) == 0 && tokens_.text(at + 1) != "-" &&
            stated->size < INT32_MAX) {
            ++stated->size;
        }
        sizes.dimensions.push_back(*stated);
    }
    if (!inner_first) {
        std::ranges::reverse(sizes.dimensions);
    }
}

/// Keys in the grid's own object come first, and those in other objects do not count.
std::vector<StatedNumber> Declarations::nearest(const std::vector<Constant>& constants,
                                                int start) const {
    constexpr std::ptrdiff_t most_considered = 16;
    const auto after = std::ranges::lower_bound(constants, start, {}, &Constant::name);
    std::vector<Constant> near(after - std::min(most_considered, after - constants.begin()),
                               after + std::min(most_considered, constants.end() - after));
    std::erase_if(near, [&](const Constant& constant) {
        int object = tokens_[constant.name].parent;
        if (has_listed_word(tokens_.text(object - 2), " size dimensions ") &&
            !has_listed_word(tokens_.text(object - 2), words_of_pixels)) {
            object = tokens_[object].parent;
        }
        const bool outside = object >= 0 && (start < object || start > tokens_[object].partner);
        return outside && tokens_.text(constant.number - 1) == ":";
    });
    std::ranges::sort(near, {}, [&](const Constant& constant) {
        const int object = tokens_[constant.name].parent;
        const bool around = object < start && start < tokens_[object].partner;
        return std::pair(around ? -object : 1, std::abs(constant.name - start));
    });
    std::vector<StatedNumber> numbers;
    for (const Constant& constant : near) {
        const int object = tokens_[constant.name].parent;
        numbers.push_back({tokens_.value(constant.number).value_or(0), constant.number,
                           object < start && start < tokens_[object].partner,
                           counts_cells(tokens_.text(constant.name))});
    }
    return numbers;
}

StatedSizes Declarations::sizes_of(int start) const {
    StatedSizes sizes{.widths = nearest(widths_, start), .heights = nearest(heights_, start)};
    if (const int name = name_of(start); name >= 0) {
        add_dimensions(name, start, sizes);
    }
    return sizes;
}

std::vector<DeclaredSize> matching_sizes(const Tokens& tokens, const StatedSizes& stated,
                                         const Literal& literal) {
    using Of = DeclaredSize::Of;
    const CellSize size = literal.size();
    const bool strings = literal.rows.front().quote != nullptr;
    std::vector<DeclaredSize> found;
    // Takes the first of the numbers that is `wanted`, or up to `spare` more.
    const auto take = [&](std::vector<StatedNumber>& numbers, Of of, std::int64_t wanted,
                          int spare) {
        const auto match = std::ranges::find_if(numbers, [&](const StatedNumber& one) {
            return one.size >= wanted && one.size <= wanted + spare;
        });
        if (match != numbers.end()) {
            found.push_back(
                {of, tokens[match->token].range, tokens.value(match->token).value_or(0) - wanted});
            numbers.erase(match);
        }
    };
    StatedSizes left = stated;
    if (strings && left.dimensions.size() == 1 && !left.open_dimension) {
        take(left.dimensions, Of::height, size.height, 0);
    }
    take(left.dimensions, Of::width, size.width, strings ? 2 : 0);
    take(left.dimensions, Of::height, size.height, 0);
    take(left.dimensions, Of::area, static_cast<std::int64_t>(size.area()), strings ? 1 : 0);
    const auto is_known = [&](const StatedNumber& one) {
        return std::ranges::count(found, tokens[one.token].range, &DeclaredSize::number) > 0;
    };
    if (std::ranges::none_of(left.widths, is_known)) {
        take(left.widths, Of::width, size.width, 0);
    }
    if (std::ranges::none_of(left.heights, is_known)) {
        take(left.heights, Of::height, size.height, 0);
    }
    // A map and its layer may each have the size.
    const auto is_elsewhere = [&](const StatedNumber& one) { return !one.beside || is_known(one); };
    std::erase_if(left.widths, is_elsewhere);
    std::erase_if(left.heights, is_elsewhere);
    take(left.widths, Of::width, size.width, 0);
    take(left.heights, Of::height, size.height, 0);
    return found;
}

} // namespace phasewright::formats
