#include "editor/session/play/keyboard.h"

namespace phasewright::session {
namespace {

using GameButton = phasewright::Button;

std::optional<GameButton> game_button_of(std::string_view key) {
    constexpr std::array<std::pair<std::string_view, GameButton>, 9> bindings{{
        {"Up", GameButton::up},
        {"W", GameButton::up},
        {"Right", GameButton::right},
        {"D", GameButton::right},
        {"Down", GameButton::down},
        {"S", GameButton::down},
        {"Left", GameButton::left},
        {"A", GameButton::left},
        {"Space", GameButton::fire},
    }};
    for (const auto& [name, button] : bindings) {
        if (name == key) {
            return button;
        }
    }
    return std::nullopt;
}

} // namespace

void Keyboard::press(const Key& key) {
    if (const std::optional<GameButton> button = game_button_of(key.name)) {
        held_.insert(key.name);
        controls_.press(*button);
    }
}

void Keyboard::release(const Key& key) {
    const std::optional<GameButton> button = game_button_of(key.name);
    held_.erase(key.name);
    const auto holds_it_too = [&](const std::string& name) {
        return game_button_of(name) == button;
    };
    if (button && std::ranges::none_of(held_, holds_it_too)) {
        controls_.release(*button);
    }
}

void Keyboard::forget_taps() {
    controls_.clear();
    for (const std::string& name : held_) {
        press({name});
    }
}

} // namespace phasewright::session
