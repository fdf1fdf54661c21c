// Runs a real program to its end, with no shell.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace phasewright::testing {

struct Finished {
    /// 128 plus the signal, if one ended it; 127 if it could not start.
    int exit_code = 0;
    std::string out;
    std::string err;
};

/// The first word is looked for on PATH. An empty `folder` keeps the current one.
Finished run(const std::vector<std::string>& words, const std::filesystem::path& folder = {},
             std::string_view input = {});
Finished run_phasec(std::vector<std::string> arguments, const std::filesystem::path& folder = {});

/// Replaces this process, a child of fork(), with the program.
[[noreturn]] void become(const std::vector<std::string>& words);

} // namespace phasewright::testing
