#include "formats/literals/find_literals.h"

#include "formats/core/limits.h"
#include "formats/core/text_place.h"
#include "formats/literals/forms.h"
#include "formats/literals/likeness.h"
#include "formats/unicode.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace phasewright::formats {
namespace {

/// With only what a file's name can hold too.
std::string plain_name(std::string_view text) {
    constexpr std::size_t longest_name = 64;
    std::string name;
    for (const char byte : text.size() <= longest_name ? text : "") {
        const auto code = static_cast<unsigned char>(byte);
        if (std::isalnum(code) != 0 || code >= 0x80 || byte == '_' || byte == ' ') {
            name += byte == ' ' ? '_' : byte;
        }
    }
    return name;
}

void describe_grid(const Tokens& tokens, const Declarations& declarations, FoundGrid& grid) {
    Literal& literal = grid.literal;
    const bool in_statement = !tokens.language().data_words.empty() &&
                              tokens[grid.start].parent < 0 && tokens.text(grid.start - 1) != "=";
    const int name = grid.name >= 0 || in_statement ? grid.name : declarations.name_of(grid.start);
    literal.name = plain_name(tokens.text(name));
    literal.declaration = tokens[name < 0 ? grid.start : name].range.begin;
    literal.language = &tokens.language();
    StatedSizes stated = declarations.sizes_of(grid.start);
    if (in_statement || (literal.joint && literal.joint->counter)) {
        stated.dimensions.clear();
    }
    if (literal.sizes.empty()) {
        literal.sizes = matching_sizes(tokens, stated, literal);
    }
}

/// A grid beside a level, in the same variable and with cells of the same kind, is one too.
void promote_siblings(std::vector<FoundGrid>& found) {
    std::set<std::pair<std::string, bool>> levels;
    for (const FoundGrid& grid : found) {
        if (grid.literal.likeness == Likeness::level) {
            levels.emplace(grid.literal.name, grid.literal.words);
        }
    }
    for (FoundGrid& grid : found) {
        Literal& literal = grid.literal;
        if (literal.likeness == Likeness::unsure &&
            levels.contains({literal.name, literal.words})) {
            literal.likeness = Likeness::level;
        }
    }
}

/// Levels are numbered first, so that other data leaves no gaps in their numbers.
void number_shared_names(std::vector<FoundGrid>& found) {
    std::map<std::string, std::vector<Literal*>> by_name;
    for (FoundGrid& grid : found) {
        by_name[lower_case(grid.literal.name)].push_back(&grid.literal);
    }
    for (auto& [name, sharing] : by_name) {
        const auto rest = std::stable_partition(sharing.begin(), sharing.end(), [](auto* one) {
            return one->likeness != Likeness::other_data;
        });
        const bool alone = sharing.size() == 1 || rest - sharing.begin() == 1;
        for (std::size_t i = alone ? 1 : 0; i < sharing.size(); ++i) {
            sharing[i]->name += fmt::format("-{}", i + 1);
        }
    }
}

} // namespace

bool may_hold_grid(std::string_view bytes) {
    constexpr int fewest_repeats = 6;
    int repeats = 0;
    std::size_t item_start = 0;
    std::string_view last_item;
    for (std::size_t at = 4; at < bytes.size() && repeats < fewest_repeats; ++at) {
        const char byte = bytes[at];
        if (byte == ',' || byte == '\n') {
            const std::string_view item = without_blanks(bytes.substr(item_start, at - item_start));
            repeats += byte == ',' && item == last_item ? 1 : 0;
            last_item = item;
            item_start = at + 1;
        } else if (byte == bytes[at - 2] && static_cast<unsigned char>(byte) > ' ' &&
                   (byte == bytes[at - 1] || byte == bytes[at - 4])) {
            ++repeats;
        }
    }
    return repeats >= fewest_repeats;
}

Literals find_literals(const TextFile& file, const Language& language, std::string_view file_name) {
    if (file.text().size() > max_source_bytes) {
        return {};
    }
    const Tokens tokens(file, language);
    const Declarations declarations(tokens);
    std::vector<FoundGrid> found;
    find_lists(tokens, declarations, found);
    find_data_lines(tokens, declarations, found);
    find_strings(tokens, found);
    std::ranges::sort(found, {}, [](const FoundGrid& grid) { return grid.literal.range().begin; });
    std::uint32_t end = 0;
    std::erase_if(found, [&](const FoundGrid& grid) {
        const CellSize size = grid.literal.size();
        const bool unfit =
            grid.literal.range().begin < end || !limits::check_grid_size(size.width, size.height);
        end = unfit ? end : grid.literal.range().end;
        return unfit;
    });
    const std::string_view base = file_name.substr(file_name.find_last_of('/') + 1);
    const std::string stem = plain_name(base.substr(0, base.find('.')));
    for (FoundGrid& grid : found) {
        describe_grid(tokens, declarations, grid);
        grid.literal.likeness = likeness_of(grid.literal, file_name);
        if (grid.literal.name.empty()) {
            grid.literal.name = stem.empty() ? "level" : stem;
        }
    }
    promote_siblings(found);
    number_shared_names(found);
    Literals literals;
    for (FoundGrid& grid : found) {
        literals.push_back(std::make_shared<Literal>(std::move(grid.literal)));
    }
    return literals;
}

} // namespace phasewright::formats
