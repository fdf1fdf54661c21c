#include "samples/terminal/screen.h"

#include "runtime/scene.h"
#include "runtime/step.h"

#include <clocale>
#include <cwchar>

#define NCURSES_NOMACROS
#include <curses.h>

namespace phasewright::terminal {
namespace {

struct RoleLook {
    const char* glyph;
    short colour;
};

/// In the order of Role. The glyphs stand in for numbers and for what the terminal cannot show.
constexpr std::array<RoleLook, words_of(Role{}).size()> role_looks{{
    {".", COLOR_BLUE},
    {"#", COLOR_WHITE},
    {"^", COLOR_RED},
    {"@", COLOR_GREEN},
    {"E", COLOR_GREEN},
    {">", COLOR_CYAN},
    {"<", COLOR_CYAN},
    {"*", COLOR_YELLOW},
    {"k", COLOR_MAGENTA},
    {"D", COLOR_MAGENTA},
    {"?", COLOR_CYAN},
    {"$", COLOR_YELLOW},
    {".", COLOR_GREEN},
    {"=", COLOR_WHITE},
    {"H", COLOR_YELLOW},
}};

/// In the order of Actor::Part: a glyph, and the role whose colour it has.
constexpr std::array<std::pair<const char*, Role>, 7> part_looks{{{"@", Role::start},
                                                                  {"X", Role::hazard},
                                                                  {"?", Role::marker},
                                                                  {"o", Role::start},
                                                                  {"*", Role::item},
                                                                  {"|", Role::item},
                                                                  {"o", Role::hazard}}};

std::string printable(const std::string& glyph, const char* otherwise) {
    wchar_t letter = 0;
    std::mbstate_t shift{};
    const bool one_letter =
        std::mbrtowc(&letter, glyph.data(), glyph.size(), &shift) == glyph.size();
    return one_letter && wcwidth(letter) == 1 ? glyph : otherwise;
}

std::optional<Button> button_of(int key) {
    constexpr std::array arrows{KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_LEFT};
    for (std::size_t i = 0; i < four_directions.size(); ++i) {
        if (key == arrows[i] || key == "wdsa"[i] || key == "WDSA"[i]) {
            return four_directions[i];
        }
    }
    return key == ' ' ? std::optional(Button::fire) : std::nullopt;
}

} // namespace

Screen::Screen(const runtime::Game& game) : game_(game) {
    std::setlocale(LC_CTYPE, "");
    const bool numbers = game.exported.cells == formats::CellKind::numbers;
    for (const formats::ExportedTile& tile : game.exported.legend) {
        const char* usual = role_looks[static_cast<std::size_t>(tile.role)].glyph;
        glyphs_.push_back(numbers ? usual : printable(tile.glyph, usual));
    }
    initscr();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    constexpr int escape_milliseconds = 50;
    set_escdelay(escape_milliseconds);
    start_color();
    use_default_colors();
    for (std::size_t role = 0; role < role_looks.size(); ++role) {
        init_pair(static_cast<short>(role + 1), role_looks[role].colour, -1);
    }
}

Screen::~Screen() {
    endwin();
}

std::optional<KeyPress> Screen::read_key(int milliseconds) {
    constexpr int escape = 27;
    timeout(milliseconds);
    const int key = getch();
    if (key == ERR || key == KEY_RESIZE) {
        return std::nullopt;
    }
    return KeyPress{key == 'q' || key == 'Q' || key == escape, button_of(key),
                    key == 'z' || key == 'Z' || key == KEY_BACKSPACE};
}

void Screen::draw(const runtime::State& state, const std::string& status,
                  const std::string& message) {
    const auto side = [](int wanted, int room) {
        return std::max(1, wanted > 0 ? std::min(wanted, room) : room);
    };
    const CellSize wanted = game_.rules().view;
    const CellSize view{side(wanted.width, COLS), side(wanted.height, LINES - 2)};
    const runtime::Phase& phase = game_.phases[state.phase];
    const runtime::Box camera =
        runtime::camera_box(game_, phase, runtime::camera_centre(game_, state), view);
    window_ =
        CellRect{runtime::cell_of(game_.tile_size(), {camera.left, camera.top}), view}.clipped_to(
            {{}, phase.size});

    erase();
    attrset(A_NORMAL);
    mvaddstr(0, 0, status.c_str());
    clrtobot();
    mvaddstr(std::min(LINES - 1, window_.size.height + 1), 0, message.c_str());
    draw_ground(state);
    draw_actors(state);
    refresh();
}

void Screen::draw_ground(const runtime::State& state) {
    const formats::ExportedPhase& phase = game_.exported.phases[state.phase];
    for (const formats::ExportedLayer& layer : phase.layers) {
        const bool is_main = &layer == &phase.layers.front();
        for (std::size_t i = 0; i < window_.size.area() && layer.visible; ++i) {
            const Cell cell = window_.at + window_.size.cell_at(i);
            const formats::TileIndex tile = layer.cells[phase.size.index_of(cell)];
            // A decoration would hide the wall under it, since a cell holds one character.
            const bool decorates = game_.exported.legend[tile].role == Role::floor;
            if (is_main || (tile != layer.empty && !decorates)) {
                put_tile(cell, tile);
            }
        }
    }
    for (const formats::ExportedThing& thing : phase.things) {
        put_tile(thing.at, runtime::is_gone(game_, state, thing) ? thing.under : thing.tile);
    }
    for (const runtime::ChangedCell& cell : runtime::changed_tiles(game_, state)) {
        put_tile(cell.place.at, cell.tile);
    }
}

void Screen::draw_actors(const runtime::State& state) {
    using Part = runtime::Actor::Part;
    const std::vector<formats::ExportedWave>& waves = game_.exported.phases[state.phase].waves;
    for (const runtime::Actor& actor : runtime::actors(game_, state)) {
        if (actor.centre.x < 0 || actor.centre.y < 0) {
            continue;
        }
        const Cell cell = runtime::cell_of(game_.tile_size(), actor.centre);
        if (actor.part == Part::sprite) {
            const std::string& name = game_.phases[state.phase].table.table().waves[actor.wave];
            const auto wave = std::ranges::find(waves, name, &formats::ExportedWave::name);
            put(cell, printable(wave->glyph, "X"), Role::hazard);
        } else if (actor.tile && (actor.part == Part::player || actor.part == Part::mover)) {
            put_tile(cell, *actor.tile);
        } else {
            const auto [glyph, role] = part_looks[static_cast<std::size_t>(actor.part)];
            put(cell, glyph, role);
        }
    }
}

void Screen::put_tile(Cell cell, formats::TileIndex tile) {
    put(cell, glyphs_[tile], game_.exported.legend[tile].role);
}

void Screen::put(Cell cell, const std::string& glyph, Role role) {
    if (window_.contains(cell)) {
        const bool stands_out = role != Role::floor && role != Role::solid;
        attrset(COLOR_PAIR(static_cast<int>(role) + 1) | (stands_out ? A_BOLD : A_NORMAL));
        mvaddstr(cell.y - window_.at.y + 1, cell.x - window_.at.x, glyph.c_str());
    }
}

} // namespace phasewright::terminal
