// Seeded random numbers that are the same with every compiler, unlike <random>'s distributions.
#pragma once

#include <cstdint>

namespace phasewright {

/// SplitMix64's finaliser: every bit of the input affects every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

struct Random {
    std::uint64_t state = 0;

    bool operator==(const Random&) const = default;

    std::uint64_t next() {
        state += 0x9E3779B97F4A7C15U;
        return scramble(state);
    }
    /// From 0 to count - 1; count is at least 1.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    /// From low to high, both included.
    int between(int low, int high) { return low + below(high - low + 1); }
};

} // namespace phasewright
