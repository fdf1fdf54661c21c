// The pointer and the keyboard as plain data, so that tests can make them up.
#pragma once

#include "formats/core/geometry.h"

#include <string>

namespace phasewright::session {

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

enum class Button { left, right };

struct Pointer {
    /// Either may lie outside the grid. `cell` allows for the current layer's offset.
    Point at;
    Cell cell;
    Button button = Button::left;
    Modifiers modifiers;
    /// 2 for the second press of a double click.
    int clicks = 1;
    /// How near, in units, counts as on a handle at the present zoom.
    double reach = 4;
};

struct Key {
    /// A capital letter, a digit or a sign as on a US keyboard whatever the layout, "F1" to "F12",
    /// or Left, Right, Up, Down, Space, Enter, Esc, Tab, Backspace, Delete, Insert, Home, End,
    /// PageUp or PageDown.
    std::string name;
    Modifiers modifiers;
    /// Sent again because the key is held.
    bool repeat = false;

    /// "Ctrl+Alt+Shift+P", in that order.
    std::string chord() const;
    static Key from_chord(std::string_view chord);
};

} // namespace phasewright::session
