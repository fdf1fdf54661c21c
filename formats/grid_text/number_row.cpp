#include "formats/grid_text/number_row.h"

#include "formats/core/limits.h"

#include <cctype>
#include <charconv>

namespace phasewright::formats {
namespace {

class NumberScanner {
public:
    NumberScanner(std::string_view line, Separator separator)
        : line_(line), separator_(separator) {}

    bool at_separator() const {
        return at_ < line_.size() && line_[at_] == separator_text(separator_).front();
    }
    void step() { ++at_; }

    /// Whether there was any.
    bool skip_padding() {
        const std::size_t start = at_;
        while (at_ < line_.size() && is_padding(line_[at_])) {
            ++at_;
        }
        return at_ > start;
    }

    bool at_end() const {
        const std::string_view rest = line_.substr(at_);
        if (rest.empty() || rest == ";") {
            return true;
        }
        const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
        return (rest.starts_with("# ") || rest.starts_with("//")) &&
               std::ranges::any_of(rest, is_letter);
    }

    /// A missing cell if no number is here.
    NumberCell read_cell() {
        NumberCell cell{static_cast<std::uint32_t>(at_)};
        const auto [end, problem] =
            std::from_chars(&line_[at_], line_.data() + line_.size(), cell.value);
        if (problem == std::errc()) {
            at_ = end - line_.data();
            skip_zero_fraction();
        }
        cell.end = at_;
        return cell;
    }

private:
    bool is_padding(char c) const {
        switch (c) {
        case '\t':
            return separator_ != Separator::tab;
        case ' ':
        case '"':
        case '{':
        case '}':
        case '[':
        case ']':
            return true;
        default:
            return false;
        }
    }

    /// Spreadsheets and NumPy write 3 as "3.0".
    void skip_zero_fraction() {
        if (line_.substr(at_).starts_with(".0")) {
            at_ = std::min(line_.find_first_not_of('0', at_ + 1), line_.size());
        }
    }

    std::string_view line_;
    Separator separator_;
    std::size_t at_ = 0;
};

} // namespace

Separator separator_in(std::string_view line) {
    constexpr std::size_t enough_to_tell = 200;
    line = line.substr(0, enough_to_tell);
    line = line.substr(0, line.find_first_of("#/"));
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    for (const Separator separator : {Separator::comma, Separator::semicolon}) {
        if (line.find(separator_text(separator)) != std::string_view::npos) {
            return separator;
        }
    }
    const std::size_t first = std::min(line.find_first_not_of(" \t"), line.size());
    return line.find('\t', first) != std::string_view::npos ? Separator::tab : Separator::space;
}

std::string_view separator_text(Separator separator) {
    constexpr std::array<std::string_view, 5> texts{"", ",", ";", "\t", " "};
    return texts[static_cast<std::size_t>(separator)];
}

int split_numbers(std::string_view line, Separator separator, std::vector<NumberCell>& cells) {
    cells.clear();
    NumberScanner scanner(line, separator);
    scanner.skip_padding();
    int count = 0;
    while (!scanner.at_end() && std::ssize(cells) <= limits::cells_a_side) {
        cells.push_back(scanner.read_cell());
        if (!cells.back().missing()) {
            count = static_cast<int>(cells.size());
        }
        const bool spaced = scanner.skip_padding();
        if (scanner.at_separator()) {
            scanner.step();
            scanner.skip_padding();
        } else if (!scanner.at_end() && !(spaced && separator == Separator::space)) {
            cells.clear();
            return 0;
        }
    }
    return count;
}

} // namespace phasewright::formats
