// What a browser keeps of a game from one visit to the next.
#pragma once

#include <map>
#include <string>

namespace phasewright::web {

/// Phases are known by name, which outlasts a new export with more of them.
struct Progress {
    /// For a floor, the replay that led there. For a level, which stands alone, an empty text.
    std::map<std::string, std::string> reached;
    std::map<std::string, int> records;
    /// The phase that was entered last.
    std::string last;
};

std::string write_progress(const Progress& progress);
/// What cannot be read counts as no progress.
Progress read_progress(std::string_view text);

} // namespace phasewright::web
