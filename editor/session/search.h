// How every search box matches what is typed in it.
#pragma once

#include <string_view>

namespace phasewright::session {

/// Whether each word of the query is somewhere in the text, ignoring letter case.
bool matches(std::string_view text, std::string_view query);

} // namespace phasewright::session
