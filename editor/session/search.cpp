#include "editor/session/search.h"

#include "formats/unicode.h"

#include <sstream>

namespace phasewright::session {

bool matches(std::string_view text, std::string_view query) {
    const std::string lower = formats::lower_case(text);
    std::istringstream words(formats::lower_case(query));
    for (std::string word; words >> word;) {
        if (lower.find(word) == std::string::npos) {
            return false;
        }
    }
    return true;
}

} // namespace phasewright::session
