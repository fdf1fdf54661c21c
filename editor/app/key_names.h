// Names the keys so that shortcuts work on any keyboard layout.
#pragma once

#include <string>

namespace phasewright::app {

/// The name that session::Key gives a GLFW key, or nothing for a key that has none. `printed` is
/// what the key types in the present layout: a Latin letter or a sign is taken at its word, and any
/// other key is named for its place on a US keyboard, so that Ctrl+Я is Ctrl+Z.
std::string key_name(int glfw_key, std::string_view printed);

} // namespace phasewright::app
