// What the session needs from the window around it. The defaults serve where there is none.
#pragma once

#include "editor/session/play/gamepad.h"
#include "formats/core/error.h"
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

namespace phasewright::session {

struct Host {
    Host() {
        const auto text = std::make_shared<std::string>();
        clipboard = [text] { return *text; };
        set_clipboard = [text](const std::string& value) { *text = value; };
    }

    std::function<std::string()> clipboard;
    std::function<void(const std::string&)> set_clipboard;
    /// Ends the wait for events. Called from any thread.
    std::function<void()> wake = [] {};
    /// What is held now, or nothing if no gamepad is connected. A gamepad does not end the wait.
    std::function<std::optional<Gamepad>()> gamepad = [] { return std::nullopt; };
    /// Closes the window without asking.
    std::function<void()> quit = [] {};
    /// As system::open_in_editor. Called from any thread.
    std::function<Status(const std::filesystem::path&, const std::stop_token&)> open_in_editor =
        [](const std::filesystem::path&, const std::stop_token&) { return Status(); };
};

} // namespace phasewright::session
