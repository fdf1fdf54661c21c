// The arithmetic of whole numbers that splitting legs and meeting periods rest on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace phasewright::compile {

/// The largest number that a table may hold.
inline constexpr std::int64_t largest_in_table = std::numeric_limits<std::int32_t>::max();

constexpr bool fits_in_table(std::int64_t number) {
    return number >= -largest_in_table - 1 && number <= largest_in_table;
}

// In these three the divisor is positive.
constexpr std::int64_t divide_down(std::int64_t number, std::int64_t divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}
constexpr std::int64_t divide_up(std::int64_t number, std::int64_t divisor) {
    return number / divisor + (number % divisor > 0 ? 1 : 0);
}
constexpr std::int64_t modulo(std::int64_t number, std::int64_t divisor) {
    const std::int64_t rest = number % divisor;
    return rest < 0 ? rest + divisor : rest;
}

/// What `number` is multiplied by to give 1 modulo `modulus`. The two have no common factor.
constexpr std::int64_t inverse_modulo(std::int64_t number, std::int64_t modulus) {
    std::int64_t rest = modulus;
    std::int64_t next_rest = modulo(number, modulus);
    std::int64_t factor = 0;
    std::int64_t next_factor = 1;
    while (next_rest != 0) {
        const std::int64_t times = rest / next_rest;
        rest = std::exchange(next_rest, rest - times * next_rest);
        factor = std::exchange(next_factor, factor - times * next_factor);
    }
    return modulo(factor, modulus);
}

/// The whole numbers from `low` to `high`, both included.
struct Range {
    std::int64_t low = std::numeric_limits<std::int64_t>::min();
    std::int64_t high = std::numeric_limits<std::int64_t>::max();

    bool empty() const { return low > high; }
    bool contains(std::int64_t number) const { return number >= low && number <= high; }
    /// The step that visits `low` and `high`, once each.
    std::int64_t stride_to_end() const { return std::max<std::int64_t>(1, high - low); }
    Range within(Range other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    /// The numbers that `factor`, which is positive, multiplies into this range.
    Range over(std::int64_t factor) const {
        return {divide_up(low, factor), divide_down(high, factor)};
    }
    /// The same as `!over(factor).empty()`, for half the divisions.
    bool has_multiple_of(std::int64_t factor) const { return high - modulo(high, factor) >= low; }
    Range minus(std::int64_t number) const { return {low - number, high - number}; }
    Range negated() const { return {-high, -low}; }
};

} // namespace phasewright::compile
