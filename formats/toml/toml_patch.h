// Edits a TOML file in place, so that comments, unknown keys and spelling survive.
#pragma once

#include "formats/toml/toml_value.h"

namespace phasewright::formats {

/// `before` is what the program understands `text` to say, with one item for each item of the
/// text's lists; `after` is what it should say. Only the values in which they differ are touched.
Result<std::string> patch_toml(std::string_view text, const TomlValue& before,
                               const TomlValue& after);

} // namespace phasewright::formats
