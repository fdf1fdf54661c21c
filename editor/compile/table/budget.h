// How many rows a table fires on each frame, and the frames on which that is too many.
#pragma once

#include "formats/core/table.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace phasewright::compile {

struct Overrun {
    /// Unset when repeating rows first meet on a frame too far off to count in 64 bits.
    std::optional<std::int64_t> frame;
    int rows = 0;
    /// The waves whose rows fire then, in ascending order.
    std::vector<int> waves;
};

struct BudgetVerdict {
    /// The first few, in order of frame.
    std::vector<Overrun> overruns;
    /// Whether other frames are over the budget too.
    bool more = false;
    /// False when so many periods interlock that the search gave up with nothing found.
    bool decided = true;

    bool within_budget() const { return decided && overruns.empty(); }
};

/// Looks at every frame, for ever. The rows may be in any order, and `budget` is at least 1.
BudgetVerdict check_budget(std::span<const formats::Row> rows, int budget);

bool fires_on(const formats::Row& row, std::int64_t frame);
/// The number of rows fired on each of `count` frames from `first`.
std::vector<int> rows_per_frame(std::span<const formats::Row> rows, std::int64_t first, int count);

} // namespace phasewright::compile
