#include "formats/grid_text/size_line.h"

#include "formats/unicode.h"

#include <charconv>
#include <span>

namespace phasewright::formats {
namespace {

constexpr int lines_searched_for_size = 16;
constexpr std::size_t longest_size_line = 200;
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view size_punctuation = " \t,;:=\"#/*x";

constexpr std::array width_words{"w",     "width",   "cols",     "columns", "largura",
                                 "ancho", "colunas", "columnas", "ширина"};
constexpr std::array height_words{"h",    "height", "rows",  "lines", "altura",
                                  "alto", "linhas", "filas", "высота"};

bool is_named(const TextFile& file, const HeaderNumber& number,
              std::span<const char* const> words) {
    const std::size_t start = file.start_of(number.line);
    std::string before = lower_case(file.text().substr(start, number.offset - start));
    before.erase(before.find_last_not_of(size_punctuation) + 1);
    const std::string word = before.substr(before.find_last_of(" \t,;#/_\"") + 1);
    return std::ranges::find(words, word) != words.end();
}

bool has_only_numbers(std::string_view line) {
    return std::ranges::all_of(line, [](char c) {
        return decimal_digits.find(c) != std::string_view::npos ||
               size_punctuation.find(c) != std::string_view::npos;
    });
}

} // namespace

std::vector<HeaderNumber> numbers_on_line(const TextFile& file, int line) {
    const std::string_view text = file.line(line).substr(0, longest_size_line);
    std::vector<HeaderNumber> numbers;
    std::size_t at = text.find_first_of(decimal_digits);
    while (at != std::string_view::npos) {
        HeaderNumber number{line, file.start_of(line) + at};
        const char* start = text.data() + at;
        number.length = std::from_chars(start, text.data() + text.size(), number.value).ptr - start;
        numbers.push_back(number);
        at = text.find_first_of(decimal_digits, at + number.length);
    }
    return numbers;
}

std::vector<SizeClaim> size_claims(const TextFile& file, int first, int last) {
    std::vector<HeaderNumber> numbers;
    for (int line = std::max(first, last - lines_searched_for_size); line < last; ++line) {
        std::ranges::copy(numbers_on_line(file, line), std::back_inserter(numbers));
    }
    const auto named = [&](std::span<const char* const> words) {
        return std::ranges::find_if(
            numbers, [&](const HeaderNumber& number) { return is_named(file, number, words); });
    };
    const auto width = named(width_words);
    const auto height = named(height_words);
    if (width != numbers.end() && height != numbers.end()) {
        return {{*width, *height, true}};
    }
    std::vector<SizeClaim> claims;
    for (std::size_t i = 0; i + 1 < numbers.size(); ++i) {
        const int line = numbers[i].line;
        const bool alone = std::ranges::count(numbers, line, &HeaderNumber::line) == 2 &&
                           numbers[i + 1].line == line && has_only_numbers(file.line(line));
        claims.push_back({numbers[i], numbers[i + 1], alone});
        claims.push_back({numbers[i + 1], numbers[i], alone});
    }
    std::stable_partition(claims.begin(), claims.end(), [](const auto& one) { return one.plain; });
    return claims;
}

std::optional<SizeClaim> size_line_of(const TextFile& file, int first, const GridShape& shape) {
    for (const SizeClaim& claim : size_claims(file, first, shape.first_line)) {
        if (claim.is(shape.size)) {
            return claim;
        }
    }
    return std::nullopt;
}

} // namespace phasewright::formats
