// What each parser must do with any bytes at all: refuse them, or read what it can write again.
#pragma once

#include <map>
#include <string_view>

namespace phasewright::testing {

/// Throws std::logic_error when the parser breaks a promise.
using Harness = void (*)(std::string_view bytes);

/// By name, which is also that of the harness's folder in tests/fuzz/inputs.
const std::map<std::string_view, Harness>& harnesses();

} // namespace phasewright::testing
