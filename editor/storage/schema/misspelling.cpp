#include "editor/storage/schema/misspelling.h"

#include "formats/unicode.h"

#include <algorithm>

namespace phasewright::storage {

bool is_misspelling(std::string_view typed, std::string_view known) {
    constexpr std::size_t shortest_with_a_slip = 4;
    std::string plain = formats::lower_case(typed);
    std::ranges::replace(plain, '-', '_');
    if (plain == known || known.size() < shortest_with_a_slip) {
        return plain == known;
    }
    // What is left once the two have lost their common start and end.
    std::string_view wrong = plain;
    while (!wrong.empty() && !known.empty() && wrong.front() == known.front()) {
        wrong.remove_prefix(1);
        known.remove_prefix(1);
    }
    while (!wrong.empty() && !known.empty() && wrong.back() == known.back()) {
        wrong.remove_suffix(1);
        known.remove_suffix(1);
    }
    const bool swapped =
        wrong.size() == 2 && known.size() == 2 && wrong[0] == known[1] && wrong[1] == known[0];
    return swapped || (wrong.size() <= 1 && known.size() <= 1);
}

} // namespace phasewright::storage
