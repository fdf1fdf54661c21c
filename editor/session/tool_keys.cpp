#include "editor/session/tool_keys.h"

#include <fmt/core.h>

namespace phasewright::session {

namespace {

using namespace context;

struct KeyRow {
    std::string id;
    std::string label;
    std::vector<std::string> keys;
    /// None for one that is never wanted together with another.
    Contexts contexts = none;
};

void add_key_rows(Actions& actions, Menu menu, Binding binding, const std::vector<KeyRow>& rows) {
    for (const KeyRow& row : rows) {
        actions.add({.id = row.id,
                     .label = row.label,
                     .menu = menu,
                     .keys = row.keys,
                     .contexts = row.contexts,
                     .binding = binding});
    }
}

} // namespace

std::string stamp_action_id(int index) {
    return fmt::format("brush.stamp_{}", index + 1);
}

void add_tool_keys(Actions& actions) {
    add_key_rows(actions, Menu::game_controls, Binding::key,
                 {{"game.move.up", "Up", {"Up", "W"}, playing},
                  {"game.move.left", "Left", {"Left", "A"}, playing},
                  {"game.move.down", "Down", {"Down", "S"}, playing},
                  {"game.move.right", "Right", {"Right", "D"}, playing},
                  {"game.fire", "Fire or Jump", {"Space"}, playing},
                  {"game.take_back", "Take Back a Move", {"Z", "Backspace"}, playing}});
    add_key_rows(actions, Menu::tool_keys, Binding::key,
                 {{"edit.cancel", "Cancel or Deselect", {"Esc"}, any_tool | typing},
                  {"view.pan", "Pan (hold and drag)", {"Space"}, any_tool},
                  {"edit.move.up", "Move Selection Up", {"Up"}, any_tool | typing},
                  {"edit.move.left", "Move Selection Left", {"Left"}, any_tool | typing},
                  {"edit.move.down", "Move Selection Down", {"Down"}, any_tool | typing},
                  {"edit.move.right", "Move Selection Right", {"Right"}, any_tool | typing},
                  {"route.finish", "Routes: Finish Drawing", {"Enter"}, route_tool},
                  {"type.next_row", "Type: Next Row", {"Enter"}, typing},
                  {"type.row_start", "Type: Back to the First Column", {"Home"}, typing},
                  {"type.erase_left", "Type: Erase the Previous Cell", {"Backspace"}, typing},
                  {"type.erase", "Type: Erase This Cell", {"Delete"}, typing}});
    for (int index = 0; index < stamps_with_keys; ++index) {
        const std::string number = std::to_string(index + 1);
        add_key_rows(
            actions, Menu::tool_keys, Binding::key,
            {{stamp_action_id(index), fmt::format("Use Stamp {}", number), {number}, paint_tool}});
    }
    add_key_rows(
        actions, Menu::modifiers, Binding::modifier,
        {{"hold.line", "Brush: Line from the Last Cell", {"Shift"}},
         {"hold.all_layers", "Brush: Capture All Layers", {"Shift"}},
         {"hold.erase_rectangle", "Eraser: Erase a Rectangle", {"Shift"}},
         {"hold.fill_all", "Fill: Fill the Whole Layer", {"Shift"}},
         {"hold.constrain", "Snap to 45° or Keep Sides Equal", {"Shift"}, paint_tool | route_tool},
         {"hold.from_centre", "Draw from the Centre", {"Ctrl"}, paint_tool},
         {"hold.add", "Add to Selection, or Add a Zone", {"Shift"}, select_tool | other_tool},
         {"hold.subtract", "Subtract from Selection", {"Ctrl"}, select_tool},
         {"hold.copy", "Drag a Copy of the Selection", {"Alt"}, select_tool},
         {"hold.snap", "Toggle Snapping", {"Ctrl"}, route_tool | other_tool},
         {"hold.whole_cell", "Routes: Move by a Whole Cell", {"Shift"}},
         {"hold.random_mix", "Palette: Add to the Random Brush", {"Ctrl"}},
         {"hold.toggle_row", "Set Up Game: Select One More Row", {"Ctrl"}},
         {"hold.row_range", "Set Up Game: Select a Range of Rows", {"Shift"}},
         {"hold.scroll_sideways", "Mouse Wheel: Scroll Sideways", {"Shift"}},
         {"hold.zoom_timeline", "Mouse Wheel: Zoom the Timeline", {"Ctrl"}}});
    add_key_rows(actions, Menu::fixed_keys, Binding::fixed,
                 {{"mouse.zoom", "Zoom at the Pointer", {"Wheel"}},
                  {"mouse.pan", "Pan", {"Middle drag"}},
                  {"mouse.pick", "Pick a Tile", {"Right click"}},
                  {"mouse.capture", "Capture a Stamp", {"Right drag"}},
                  {"dialog.accept", "Accept a Dialog", {dialog_key::accept}},
                  {"dialog.close", "Close a Dialog or Menu", {dialog_key::close}},
                  {"dialog.choose", "Choose in a List", {dialog_key::previous, dialog_key::next}}});
}

} // namespace phasewright::session
