#include "tests/runtime/text_game.h"

#include <stdexcept>

namespace phasewright::testing {
namespace {

constexpr std::string_view text_game_glyphs = ".#^@E><*kDjG";

std::vector<formats::ExportedTile> text_game_legend() {
    constexpr std::array roles{Role::floor, Role::solid,       Role::hazard,    Role::start,
                               Role::exit,  Role::stairs_down, Role::stairs_up, Role::item,
                               Role::key,   Role::door,        Role::key,       Role::door};
    std::vector<formats::ExportedTile> legend;
    for (std::size_t i = 0; i < roles.size(); ++i) {
        const char glyph = text_game_glyphs[i];
        legend.push_back({.glyph = {glyph},
                          .role = roles[i],
                          .group = glyph == 'j' || glyph == 'G' ? "blue" : "red"});
    }
    return legend;
}

void link_text_stairs(formats::ExportedGame& game, int phase, Role role, int to, Role landing) {
    const auto role_of = [&](const formats::ExportedThing& thing) {
        return game.legend[thing.tile].role;
    };
    const auto stairs = std::ranges::find(game.phases[phase].things, role, role_of);
    const auto target = std::ranges::find(game.phases[to].things, landing, role_of);
    if (stairs != game.phases[phase].things.end() && target != game.phases[to].things.end()) {
        stairs->to = {to, target->at};
    }
}

} // namespace

formats::ExportedGame text_game(Mode mode, const std::vector<std::vector<std::string>>& phases) {
    formats::ExportedGame game{.tile_size = {16, 16},
                               .fraction_bits = 0,
                               .play = {.mode = mode, .step_frames = 4},
                               .legend = text_game_legend()};
    for (const std::vector<std::string>& rows : phases) {
        formats::ExportedPhase& phase = game.phases.emplace_back();
        phase.name = "fase" + std::to_string(game.phases.size());
        phase.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
        phase.layers.push_back({.file = phase.name + ".txt"});
        for (std::size_t i = 0; i < phase.size.area(); ++i) {
            const Cell cell = phase.size.cell_at(i);
            const auto tile =
                static_cast<formats::TileIndex>(text_game_glyphs.find(rows[cell.y][cell.x]));
            phase.layers[0].cells.push_back(tile);
            if (is_thing(game.legend[tile].role)) {
                phase.things.push_back({tile, cell});
            }
        }
    }
    for (int upper = 0; upper + 1 < std::ssize(phases); ++upper) {
        link_text_stairs(game, upper, Role::stairs_down, upper + 1, Role::stairs_up);
        link_text_stairs(game, upper + 1, Role::stairs_up, upper, Role::stairs_down);
    }
    return game;
}

void add_table(formats::ExportedPhase& phase, std::vector<formats::Row> rows) {
    phase.waves = {{"wave", {8, 8}}};
    phase.table_file = phase.name + ".timetable.csv";
    phase.table = {std::move(rows), {"wave"}, {"fire"}};
}

runtime::Game loaded(const formats::ExportedGame& exported) {
    Result<runtime::Game> game =
        formats::read_export(formats::write_export(exported)).and_then(runtime::make_game);
    if (!game) {
        throw std::runtime_error(describe(game.error()));
    }
    return std::move(*game);
}

std::vector<Input> inputs_from(std::string_view letters, int frames) {
    std::vector<Input> inputs;
    for (const char letter : letters) {
        const std::size_t button = std::string_view("URDLF").find(letter);
        inputs.insert(inputs.end(), frames,
                      letter == '.' ? Input{} : Input::of(static_cast<Button>(button)));
    }
    return inputs;
}

void play(const runtime::Game& game, runtime::State& state, std::string_view letters, int frames) {
    for (const Input input : inputs_from(letters, frames)) {
        runtime::step(game, state, input);
    }
}

runtime::State played(const runtime::Game& game, std::string_view letters, int frames) {
    runtime::State state = runtime::begin(game);
    play(game, state, letters, frames);
    return state;
}

} // namespace phasewright::testing
