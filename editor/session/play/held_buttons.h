// The game's buttons that are held, each by any number of keys or by a gamepad.
#pragma once

#include "runtime/controls.h"

#include <map>

namespace phasewright::session {

class HeldButtons {
public:
    /// `holder` names the key or the control of a gamepad.
    void press(const std::string& holder, phasewright::Button button);
    void release(const std::string& holder);
    /// Forgets the presses of buttons that are no longer down, such as those made during a pause.
    void forget_taps();
    bool any() const { return !held_.empty(); }

    Input next(const runtime::Game& game, const runtime::State& state) {
        return controls_.next(game, state);
    }

private:
    std::map<std::string, phasewright::Button> held_;
    runtime::Controls controls_;
};

} // namespace phasewright::session
