// The keys of a play-test: the arrows or WASD to move, and Space to fire.
#pragma once

#include "editor/session/input.h"
#include "runtime/controls.h"

#include <set>

namespace phasewright::session {

class Keyboard {
public:
    /// Keys that are not the game's are ignored.
    void press(const Key& key);
    void release(const Key& key);
    /// Forgets the presses of keys that are no longer down, such as those made during a pause.
    void forget_taps();
    bool any_held() const { return !held_.empty(); }

    Input next(const runtime::Game& game, const runtime::State& state) {
        return controls_.next(game, state);
    }

private:
    std::set<std::string> held_;
    runtime::Controls controls_;
};

} // namespace phasewright::session
