#include "editor/web/player.h"

#include "runtime/kinds/kind.h"

#include <utility>

namespace phasewright::web {
namespace {

using session::Control;

std::vector<bool> phases_led_to(const runtime::Game& game) {
    const runtime::Kind& kind = runtime::kind_of(game.rules());
    if (kind.style.keeps_record) {
        // A snake takes no stairs, and with no target its phase has no end to play for.
        return std::vector(game.phases.size(),
                           runtime::plays_levels(game) && game.rules().target_score > 0);
    }
    std::vector led_to(game.phases.size(),
                       runtime::plays_levels(game) || kind.timed || game.scripts != nullptr);
    for (int phase = 0; phase < std::ssize(game.phases); ++phase) {
        for (const runtime::Spot& spot : game.phases[phase].spots) {
            if (spot.stairs_to && spot.stairs_to->phase != phase) {
                led_to[spot.stairs_to->phase] = true;
            }
        }
    }
    return led_to;
}

} // namespace

Player::Player(session::SharedGame game, Progress progress)
    : game_(std::move(game)), progress_(std::move(progress)), led_to_(phases_led_to(*game_)) {
    start(game_->find_phase(progress_.last).value_or(0));
}

bool Player::is_open(int phase) const {
    return phase == 0 || !led_to_[phase] || progress_.reached.contains(name_of(phase));
}

bool Player::cannot_stand_still() const {
    return runtime::play_style(*game_).steering == runtime::Steering::turns;
}

void Player::start(int phase) {
    const auto reached = progress_.reached.find(name_of(phase));
    Result<ReplayedRun> arrival =
        play_replay(game_, reached == progress_.reached.end() ? "" : reached->second);
    // The game may have been exported again since, and then the same keys lead elsewhere.
    if (arrival && !arrival->difference && arrival->run.state().phase == phase) {
        run_.emplace(std::move(arrival->run));
    } else {
        run_.emplace(game_, runtime::Start{.phase = phase, .seed = session::fresh_seed(*game_)});
    }
    began_on_ = phase;
    waiting_for_key_ = cannot_stand_still() || run_->state().frame > 0;
    between_levels_ = false;
    if (std::exchange(progress_.last, name_of(phase)) != name_of(phase)) {
        ++progress_revision_;
    }
    restart_clock();
}

void Player::restart() {
    const bool in_levels = runtime::plays_levels(*game_);
    if (run_->state().outcome == runtime::Outcome::won) {
        start(in_levels ? 0 : run_->start().phase);
    } else {
        start(in_levels ? run_->state().phase : began_on_);
    }
}

void Player::set_paused(bool paused) {
    paused_ = paused;
    restart_clock();
}

void Player::restart_clock() {
    buttons_.forget_taps();
    // Half a frame ahead. On a screen as fast as the game, the least jitter would otherwise give no
    // frame on one refresh and two on the next.
    pace_.restart(now_ - 0.5 / game_->rules().frame_rate);
    last_played_ = now_;
}

void Player::go_on() {
    between_levels_ = false;
    waiting_for_key_ = cannot_stand_still();
    restart_clock();
}

void Player::press(const std::string& holder, Control control) {
    if (control == Control::take_back && runtime::play_style(*game_).takes_back_moves) {
        run_->take_back_move();
        restart_clock();
    }
    if (control > Control::fire) {
        return;
    }
    if (run_->ended() || between_levels_) {
        if (!settled()) {
            return;
        }
        between_levels_ ? go_on() : restart();
        if (control == Control::fire) {
            return;
        }
    }
    if (std::exchange(waiting_for_key_, false)) {
        restart_clock();
    }
    buttons_.press(holder, static_cast<Button>(control));
}

void Player::update(double now) {
    now_ = now;
    int due = pace_.frames_due(now, game_->rules().frame_rate);
    for (; due > 0 && !paused_ && !waiting_for_key_ && !run_->ended(); --due) {
        play_frame();
    }
}

void Player::play_frame() {
    const int phase_before = run_->state().phase;
    run_->advance(buttons_.next(*game_, run_->state()));
    last_played_ = now_;
    const runtime::State& state = run_->state();
    if (runtime::play_style(*game_).keeps_record && state.score > record(phase_before)) {
        progress_.records[name_of(phase_before)] = state.score;
        ++progress_revision_;
    }
    if (state.phase == phase_before || run_->ended()) {
        return;
    }
    between_levels_ = runtime::plays_levels(*game_);
    waiting_for_key_ = between_levels_;
    // The first floor, and any that play begins on, must stay a way to begin afresh.
    if (state.phase != run_->start().phase && state.phase != 0) {
        progress_.reached[name_of(state.phase)] =
            between_levels_ ? "" : formats::write_replay(run_->replay());
        progress_.last = name_of(state.phase);
        ++progress_revision_;
    }
}

int Player::record(int phase) const {
    const auto found = progress_.records.find(name_of(phase));
    return found == progress_.records.end() ? 0 : found->second;
}

} // namespace phasewright::web
