// Plays any text export in a terminal. The runtime has the rules; a host has the clock, the keys,
// the pictures and the record.
#include "runtime/controls.h"
#include "runtime/scene.h"
#include "runtime/scripts/scripts.h"
#include "runtime/step.h"
#include "samples/terminal/screen.h"

#include <chrono>
#include <iostream>
#include <random>
#include <unistd.h>

namespace phasewright::terminal {
namespace {

using Clock = std::chrono::steady_clock;
using runtime::Outcome;

class Host {
public:
    Host(const runtime::Game& game, int phase) : game_(game), first_phase_(phase) { restart(); }

    /// Returns when the user quits.
    void run() {
        Screen screen(game_);
        const Clock::duration frame =
            Clock::duration(std::chrono::seconds(1)) / game_.rules().frame_rate;
        for (Clock::time_point due = Clock::now();; due = std::max(due + frame, Clock::now())) {
            screen.draw(state_, status(), message());
            while (const std::optional<KeyPress> key = screen.read_key(milliseconds_until(due))) {
                if (key->quits) {
                    return;
                }
                press(*key);
            }
            play_frame();
        }
    }

    std::string status() const {
        std::string text = game_.phases[state_.phase].name + "  Time " +
                           std::to_string(state_.frame / game_.rules().frame_rate);
        for (const runtime::Counter& counter : runtime::hud(game_, state_)) {
            text += "  " + counter.name + " " + counter.value;
        }
        return style_.keeps_record ? text + "  Record " + std::to_string(record_) : text;
    }

    Outcome outcome() const { return state_.outcome; }

private:
    static int milliseconds_until(Clock::time_point time) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Clock::now());
        return static_cast<int>(std::max<std::int64_t>(0, left.count()));
    }

    void restart() {
        state_ = runtime::begin(game_, {.phase = first_phase_, .seed = std::random_device{}()});
        controls_.clear();
        before_moves_.clear();
        frames_held_ = {};
        frames_over_ = 0;
    }

    /// A moment passes first, so that the key that was meant to avoid the end does not restart.
    bool may_restart() const { return frames_over_ > game_.rules().frame_rate / 2; }

    void press(const KeyPress& key) {
        between_levels_ = false;
        if (key.takes_back && style_.takes_back_moves) {
            take_back_move();
        } else if (may_restart()) {
            restart();
        } else if (key.button && style_.has_gravity) {
            press_with_gravity(*key.button);
        } else if (key.button && style_.steering == runtime::Steering::free) {
            // A terminal never says that a key is let go, so each press counts for a few frames.
            constexpr int frames_per_press = 6;
            controls_.press(*key.button);
            frames_held_[static_cast<std::size_t>(*key.button)] = frames_per_press;
        } else if (key.button && *key.button != Button::fire) {
            controls_.tap(*key.button);
        }
    }

    /// A terminal repeats only the last key, so the player runs until told otherwise, and every
    /// jump is a full one.
    void press_with_gravity(Button button) {
        const bool runs = button == Button::left || button == Button::right;
        if (runs || button == Button::down) {
            controls_.release(Button::left);
            controls_.release(Button::right);
        }
        const PlayRules& rules = game_.rules();
        const int frames_of_rise = (rules.jump_length + 1) * rules.step_frames / 2;
        controls_.press(button);
        frames_held_[static_cast<std::size_t>(button)] = runs ? 0 : frames_of_rise;
    }

    void take_back_move() {
        if (!before_moves_.empty()) {
            state_ = before_moves_.back();
            before_moves_.pop_back();
            controls_.clear();
            frames_over_ = 0;
        }
    }

    void play_frame() {
        if (state_.outcome != Outcome::playing) {
            frames_over_ += may_restart() ? 0 : 1;
            return;
        }
        if (between_levels_) {
            return;
        }
        const runtime::State before = state_;
        runtime::step(game_, state_, controls_.next(game_, state_));
        if (state_.phase != before.phase && runtime::plays_levels(game_)) {
            first_phase_ = state_.phase;
            between_levels_ = true;
            before_moves_.clear();
            controls_.clear();
        } else if (state_.moves > before.moves) {
            before_moves_.push_back(before);
        }
        record_ = std::max(record_, state_.score);
        for (std::size_t button = 0; button < frames_held_.size(); ++button) {
            if (frames_held_[button] > 0 && --frames_held_[button] == 0) {
                controls_.release(static_cast<Button>(button));
            }
        }
    }

    std::string message() const {
        const std::string again = may_restart() ? " Any key restarts; Q quits." : "";
        std::string said(runtime::message(game_, state_));
        said += said.empty() ? "" : " ";
        switch (state_.outcome) {
        case Outcome::won:
            return said + "You win!" + again;
        case Outcome::lost:
            return said + "Game Over: " + runtime::why_lost(state_) + "." + again;
        case Outcome::playing:
            break;
        }
        if (!said.empty()) {
            return said;
        }
        if (between_levels_) {
            return "Level finished. Press a key to play this one.";
        }
        if (style_.has_gravity) {
            return "Left or Right to run, Down to stop, Space to jump, Q to quit.";
        }
        const std::string undo = style_.takes_back_moves ? "Z to take back a move, " : "";
        const std::string action =
            style_.action != nullptr ? std::string("Space to ") + style_.action + ", " : "";
        return "Arrows or WASD to move, " + action + undo + "Q to quit.";
    }

    const runtime::Game& game_;
    runtime::PlayStyle style_ = runtime::play_style(game_);
    int first_phase_;
    runtime::State state_;
    std::vector<runtime::State> before_moves_;
    bool between_levels_ = false;
    runtime::Controls controls_;
    /// By Button: how much longer it counts as held.
    std::array<int, words_of(Button{}).size()> frames_held_{};
    int frames_over_ = 0;
    int record_ = 0;
};

int play_export(const std::string& folder, const std::string& phase_name) {
    const Result<runtime::Game> game = scripts::load_game(folder);
    if (!game) {
        std::cerr << describe(game.error()) << '\n';
        return 1;
    }
    const std::optional<int> phase = phase_name.empty() ? 0 : game->find_phase(phase_name);
    if (!phase) {
        std::cerr << "error: the game has no phase named " << phase_name << "; see game.json\n";
        return 1;
    }
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        std::cerr << "error: this is not a terminal; run the game in one\n";
        return 1;
    }
    Host host(*game, *phase);
    host.run();
    std::cout << host.status() << "  " << word_for(host.outcome()) << '\n';
    return 0;
}

} // namespace
} // namespace phasewright::terminal

int main(int argc, char** argv) {
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        std::cerr << "usage: phasewright-terminal FOLDER [PHASE]\n"
                     "FOLDER is what `phasec export SOURCE -o FOLDER` wrote.\n";
        return 2;
    }
    return phasewright::terminal::play_export(argv[1], argc == 3 ? argv[2] : "");
}
