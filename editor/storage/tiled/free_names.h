// Makes Tiled's names, which may be empty, alike or hold anything, fit for files and links.
#pragma once

#include <map>
#include <string>

namespace phasewright::storage {

/// Hands out names that differ even when letter case is ignored.
class FreeNames {
public:
    /// The name as it is if it can be, or with "_" for what no file name may hold, and "-2", "-3"
    /// and so on for repeats. `fallback` stands for an empty name.
    std::string take(std::string_view name, std::string_view fallback);

private:
    /// In lower case, each with the last number that was tried after it.
    std::map<std::string, int> taken_;
};

} // namespace phasewright::storage
