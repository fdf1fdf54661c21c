// A script's error as a problem, whoever has met it: a check, the solver or a play-test.
#pragma once

#include "editor/analysis/problem.h"

#include <filesystem>

namespace phasewright::analysis {

inline constexpr const char* script_error_check = "script-error";

/// The error names its script as the project does. `folder` goes in front of that.
Problem script_problem(const model::Legend& legend, const std::filesystem::path& folder,
                       const Error& error);

} // namespace phasewright::analysis
