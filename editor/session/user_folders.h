// The folders of the person who runs the editor.
#pragma once

#include <filesystem>

namespace phasewright::session {

/// With no HOME, a folder that anyone may write to.
std::filesystem::path home_folder();
/// Ours in the folder that an XDG variable names, or else in `usual` under the home folder.
/// With no HOME it is under the working folder, since what it holds is private.
std::filesystem::path user_folder(const char* variable, const char* usual);

} // namespace phasewright::session
