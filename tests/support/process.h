// Runs a real program to its end, with no shell.
#pragma once

#include "formats/core/path_text.h"

#include <functional>
#include <vector>

namespace phasewright::testing {

/// A word of a command, which may be given as a path. On Windows a path is no std::string.
struct Word : std::string {
    using std::string::string;
    Word(std::string text) : std::string(std::move(text)) {}
    Word(const std::filesystem::path& path) : std::string(path_text(path)) {}
};

struct Words : std::vector<Word> {
    using std::vector<Word>::vector;
    Words(const std::vector<std::string>& words) : std::vector<Word>(words.begin(), words.end()) {}
};

struct Finished {
    /// 128 plus the signal, if one ended it; 127 if it could not start.
    int exit_code = 0;
    std::string out;
    std::string err;
};

/// The first word is looked for on PATH. An empty `folder` keeps the current one. Under wine, all
/// but an .exe is one of the host's programs, such as a compiler.
Finished run(const Words& words, const std::filesystem::path& folder = {},
             std::string_view input = {});
Finished run_phasec(Words arguments, const std::filesystem::path& folder = {});

/// Asks again and again until the answer is yes. Throws after a minute, naming `what`.
void wait_until(const std::string& what, const std::function<bool()>& done);

/// Replaces this process, a child of fork(), with the program.
[[noreturn]] void become(const Words& words);

} // namespace phasewright::testing
