// What the player holds down on one frame.
#pragma once

#include "formats/core/geometry.h"
#include "formats/core/words.h"

#include <cstdint>

namespace phasewright {

/// The four directions come in the order of `four_steps`.
enum class Button : std::uint8_t { up, right, down, left, fire };
constexpr auto words_of(Button) {
    return std::array{"up", "right", "down", "left", "fire"};
}
inline constexpr std::array four_directions{Button::up, Button::right, Button::down, Button::left};

/// `direction` is not `fire`.
constexpr Cell step_of(Button direction) {
    return four_steps[static_cast<std::size_t>(direction)];
}

struct Input {
    std::uint8_t bits = 0;

    static constexpr Input of(Button button) {
        return {static_cast<std::uint8_t>(1U << static_cast<unsigned>(button))};
    }

    bool operator==(const Input&) const = default;
    constexpr bool holds(Button button) const { return (bits & of(button).bits) != 0; }
    constexpr Input with(Button button) const {
        return {static_cast<std::uint8_t>(bits | of(button).bits)};
    }
    constexpr Input without(Button button) const {
        return {static_cast<std::uint8_t>(bits & ~of(button).bits)};
    }
};

} // namespace phasewright
