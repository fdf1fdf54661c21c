// An editor with no window, worked by made-up clicks and keys.
#pragma once

#include "editor/session/editor.h"
#include "formats/unicode.h"
#include "tests/support/text_project.h"

namespace phasewright::testing {

struct Painter : session::Editor {
    using Modifiers = session::Modifiers;
    using Button = session::Button;

    explicit Painter(const model::Project& project) { session.open(project, {}); }
    explicit Painter(std::initializer_list<std::string> rows) : Painter(project_of(rows)) {}

    void keys(std::initializer_list<std::string_view> chords) {
        for (const std::string_view chord : chords) {
            toolbox.press_key(session::Key::from_chord(chord));
        }
    }
    void type(std::string_view text) {
        for (const std::string& character : formats::characters(text)) {
            toolbox.type(character);
        }
    }
    void choose(std::string_view glyph) { painting.choose_tile(tile(glyph)); }
    session::Pointer pointer(Cell cell, Modifiers modifiers = {},
                             Button button = Button::left) const {
        return {project().centre_of(cell), cell, button, modifiers};
    }
    void drag(Cell from, Cell to, Modifiers modifiers = {}, Button button = Button::left) {
        toolbox.press(pointer(from, modifiers, button));
        toolbox.release(pointer(to, modifiers, button));
    }
    void drag_units(Point from, Point to, Modifiers modifiers = {}) {
        toolbox.press({.at = from, .modifiers = modifiers});
        toolbox.release({.at = to, .modifiers = modifiers});
    }
    void click(Cell cell, Modifiers modifiers = {}) { drag(cell, cell, modifiers); }
    void capture(Cell from, Cell to) { drag(from, to, {}, Button::right); }
    void select(Cell from, Cell to) {
        keys({"R", "Esc"});
        drag(from, to);
    }

    const model::Project& project() const { return session.project(); }
    model::TileId tile(std::string_view glyph) const { return tile_of(project(), glyph); }
    Rows rows(int phase = 0, int layer = 0) const { return rows_of(project(), phase, layer); }
    int steps() const { return session.history().position(); }
    model::ThingEntry thing(Cell cell, int phase = 0) const {
        return model::thing_at(project(), project().phase(phase), cell)
            .value_or(model::ThingEntry{});
    }
    /// Where the stairs on a cell lead; phase -1 for nowhere.
    model::Destination destination(Cell cell, int phase = 0) const {
        return model::Links(project())
            .destination(phase, thing(cell, phase))
            .value_or(model::Destination{-1});
    }
    /// Whether a notice since the last call held these words.
    bool was_told(std::string_view words) {
        return std::ranges::any_of(session.dialogue().take_notices(), [&](const Error& notice) {
            return notice.message.find(words) != std::string::npos;
        });
    }
};

} // namespace phasewright::testing
