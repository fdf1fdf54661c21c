// Turns a host's key presses into one Input a frame, so that a tap between frames is never lost.
#pragma once

#include "runtime/state.h"

namespace phasewright::runtime {

class Controls {
public:
    void press(Button button);
    void release(Button button) { held_ = held_.without(button); }
    /// For a host that is told of presses only, and of each again while its key is down.
    void tap(Button button);
    void clear() { *this = {}; }

    /// The input for the next step of this state.
    Input next(const Game& game, const State& state);

private:
    Input held_;
    /// Presses that no step has seen yet, oldest first.
    std::vector<Button> unseen_;
};

} // namespace phasewright::runtime
