#include "editor/storage/tiled/free_names.h"

#include "formats/unicode.h"

#include <fmt/core.h>

namespace phasewright::storage {

std::string FreeNames::take(std::string_view name, std::string_view fallback) {
    constexpr std::size_t longest_name = 100;
    constexpr std::u32string_view forbidden = U"/\\:*?\"<>|";
    std::string base;
    for (const char32_t letter : formats::code_points(name.empty() ? fallback : name)) {
        if (base.size() >= longest_name) {
            break;
        }
        const bool allowed = letter >= ' ' && forbidden.find(letter) == std::u32string_view::npos;
        base += formats::to_utf8(allowed ? letter : '_');
    }
    const auto [first, is_new] = taken_.try_emplace(formats::lower_case(base), 1);
    if (is_new) {
        return base;
    }
    while (true) {
        std::string numbered = fmt::format("{}-{}", base, ++first->second);
        if (taken_.try_emplace(formats::lower_case(numbered), 1).second) {
            return numbered;
        }
    }
}

} // namespace phasewright::storage
