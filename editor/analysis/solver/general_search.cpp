#include "editor/analysis/solver/general_search.h"

#include "editor/analysis/solver/cycle.h"
#include "runtime/kinds/kind.h"

#include <unordered_set>

namespace phasewright::analysis {
namespace {

/// The input that led to a state, and the index of the same for the state before.
using History = std::vector<std::pair<Input, std::size_t>>;

std::vector<Input> inputs_up_to(const History& history, std::size_t last) {
    std::vector<Input> inputs;
    for (; last > 0; last = history[last].second) {
        inputs.push_back(history[last].first);
    }
    return {inputs.rbegin(), inputs.rend()};
}

} // namespace

std::vector<Input> inputs_to_try(const runtime::PlayStyle& style) {
    std::vector<Input> inputs{{}};
    for (const Button direction : four_directions) {
        inputs.push_back(Input::of(direction));
    }
    for (std::size_t i = 0; style.steering == runtime::Steering::free && i < 4; ++i) {
        inputs.push_back(Input::of(four_directions[i]).with(four_directions[(i + 1) % 4]));
    }
    for (std::size_t i = 0, count = inputs.size(); style.action != nullptr && i < count; ++i) {
        inputs.push_back(inputs[i].with(Button::fire));
    }
    return inputs;
}

FoundInputs search_all_inputs(const runtime::Game& game, const runtime::Start& start,
                              const Allowance& allowance) {
    const std::vector<Input> inputs = inputs_to_try(runtime::play_style(game));
    const std::vector<Cycle> cycles = clock_cycles(game);
    std::deque<runtime::State> queue{runtime::begin(game, start)};
    std::unordered_set<std::string> seen;
    History history(1);
    std::size_t bytes_seen = 0;
    runtime::State next;
    for (std::size_t index = 0; !queue.empty(); ++index, queue.pop_front()) {
        const runtime::State& state = queue.front();
        if (state.outcome == runtime::Outcome::won) {
            return {Ending::won, inputs_up_to(history, index)};
        }
        if (!allowance.has_room_for(bytes_seen + queue.size() * runtime::bytes_of(state))) {
            return {Ending::out_of_memory};
        }
        if (!allowance.has_time()) {
            return {Ending::out_of_time};
        }
        for (const Input input : inputs) {
            next = state;
            runtime::step(game, next, input);
            if (next.outcome == runtime::Outcome::lost || next.lives < state.lives) {
                continue;
            }
            runtime::StateKey key = runtime::key_of(game, next);
            key.add({cycles[next.phase].fold(next.clock()), static_cast<int>(next.outcome)});
            if (seen.insert(key.bytes()).second) {
                constexpr std::size_t bytes_per_entry = 112;
                bytes_seen += key.bytes().size() + bytes_per_entry;
                history.emplace_back(input, index);
                queue.push_back(next);
            }
        }
    }
    return {};
}

} // namespace phasewright::analysis
