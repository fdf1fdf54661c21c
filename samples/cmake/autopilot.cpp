// The smallest game on the runtime: it loads an export, holds Right for a second, and says where
// that led.
#include "runtime/step.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace phasewright;
    const auto game = runtime::load_game(argc > 1 ? argv[1] : "levels");
    if (!game) {
        std::cerr << describe(game.error()) << '\n';
        return 1;
    }
    runtime::State state = runtime::begin(*game);
    for (int frame = 0; frame < game->rules().frame_rate; ++frame) {
        runtime::step(*game, state, Input::of(Button::right));
    }
    std::cout << game->phases[state.phase].name << ' ' << state.walker.cell.x << ','
              << state.walker.cell.y << '\n';
}
