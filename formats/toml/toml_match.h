// Works out which items of an edited list are the old ones, so that each keeps its comments.
#pragma once

#include "formats/toml/toml_value.h"

#include <optional>

namespace phasewright::formats {

/// For each item of `after`, its index in `before`, if it was there.
std::vector<std::optional<std::size_t>> match_items(const TomlValue& before,
                                                    const TomlValue& after);

} // namespace phasewright::formats
