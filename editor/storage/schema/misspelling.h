// Tells a key that was mistyped from one that a person added on purpose.
#pragma once

#include <string_view>

namespace phasewright::storage {

/// Whether `typed` is `known` but for letter case, `-` for `_`, or one slip of the fingers: a
/// letter added, dropped or changed, or two swapped. Short keys are too alike to allow a slip.
bool is_misspelling(std::string_view typed, std::string_view known);

} // namespace phasewright::storage
