#include "editor/session/user_folders.h"

#include <cstdlib>

namespace phasewright::session {

namespace {

std::filesystem::path folder_named_by(const char* variable, const std::filesystem::path& usual) {
    const char* given = std::getenv(variable);
    return given != nullptr && *given != '\0' ? given : usual;
}

} // namespace

std::filesystem::path home_folder() {
    return folder_named_by("HOME", "/tmp");
}

std::filesystem::path user_folder(const char* variable, const char* usual) {
    return folder_named_by(variable, folder_named_by("HOME", ".") / usual) / "phasewright";
}

} // namespace phasewright::session
