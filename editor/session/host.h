// What the session needs from the window around it. The defaults serve where there is none.
#pragma once

#include <functional>
#include <memory>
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
    /// Closes the window without asking.
    std::function<void()> quit = [] {};
};

} // namespace phasewright::session
