// A time table: on which frame each sprite appears, turns and leaves.
#pragma once

#include "formats/core/words.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace phasewright::formats {

enum class Op : std::uint8_t { spawn, turn, remove, event };
constexpr auto words_of(Op) {
    return std::array{"spawn", "turn", "remove", "event"};
}

/// Positions and speeds are in table units: 1/2^fraction_bits of a unit.
struct Row {
    static constexpr std::int32_t no_event = -1;

    std::int32_t frame = 0;
    /// The row fires again every `period` frames, unless this is 0.
    std::int32_t period = 0;
    std::int32_t sprite = 0;
    Op op = Op::spawn;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t vx = 0;
    std::int32_t vy = 0;
    /// Indices into Table::waves and Table::events.
    std::int32_t wave = 0;
    std::int32_t event = no_event;

    bool operator==(const Row&) const = default;
};

struct Table {
    /// Sorted by period, then by frame modulo the period (the frame itself for 0), then by sprite.
    std::vector<Row> rows;
    std::vector<std::string> waves;
    std::vector<std::string> events;

    bool operator==(const Table&) const = default;
};

} // namespace phasewright::formats
