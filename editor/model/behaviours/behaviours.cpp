#include "editor/model/behaviours/behaviours.h"

#include "editor/model/edits/fields.h"
#include "editor/model/edits/glyphs.h"
#include "editor/model/edits/links.h"
#include "editor/model/edits/tiles.h"
#include "formats/unicode.h"

namespace phasewright::model {
namespace {

constexpr std::string_view switch_script =
#include <switch.lua.inc>
    ;
constexpr std::string_view gate_script =
#include <gate.lua.inc>
    ;
constexpr std::string_view plate_script =
#include <plate.lua.inc>
    ;
constexpr std::string_view block_script =
#include <block.lua.inc>
    ;
constexpr std::string_view teleporter_script =
#include <teleporter.lua.inc>
    ;
constexpr std::string_view ice_script =
#include <ice.lua.inc>
    ;
constexpr std::string_view conveyor_script =
#include <conveyor.lua.inc>
    ;
constexpr std::string_view one_way_script =
#include <one_way.lua.inc>
    ;
constexpr std::string_view crumbling_script =
#include <crumbling.lua.inc>
    ;
constexpr std::string_view chaser_script =
#include <chaser.lua.inc>
    ;
constexpr std::string_view sign_script =
#include <sign.lua.inc>
    ;
constexpr std::string_view doorway_script =
#include <doorway.lua.inc>
    ;

std::vector<Behaviour> list_behaviours() {
    constexpr bool ground = false;
    constexpr bool thing = true;
    const auto link = [](const char* name) { return FieldSpec{name, FieldType::link}; };
    const FieldSpec becomes{std::string(becomes_field)};
    const FieldSpec direction{
        "direction", FieldType::choice, std::string("right"), {"up", "right", "down", "left"}};
    return {
        {"switch",
         "Switch",
         "Walking into it opens its gate, or closes it again.",
         switch_script,
         "/",
         thing,
         {link("gate"), becomes}},
        {"gate",
         "Gate",
         "It stops the player until a switch or a pressure plate opens it.",
         gate_script,
         "G",
         thing,
         {link("next_gate")}},
        {"plate",
         "Pressure plate",
         "Its gate is open while the player, a block or a chaser stands on it.",
         plate_script,
         "_",
         thing,
         {link("gate")}},
        {"block", "Pushable block", "The player pushes it one cell, if there is room behind it.",
         block_script, "B"},
        {"teleporter",
         "Teleporter",
         "It moves the player to the thing that it is linked to, or else to the next teleporter.",
         teleporter_script,
         "T",
         thing,
         {link("to")}},
        {"ice", "Ice", "The player slides on until the ice ends or something is in the way.",
         ice_script, "~", ground},
        {"conveyor",
         "Conveyor",
         "It carries the player one cell in its direction.",
         conveyor_script,
         "}",
         ground,
         {direction}},
        {"one_way",
         "One-way passage",
         "The player can enter it only by moving in its direction.",
         one_way_script,
         ")",
         ground,
         {direction}},
        {"crumbling",
         "Crumbling floor",
         "It becomes another tile when the player has left it.",
         crumbling_script,
         "%",
         ground,
         {becomes}},
        {"chaser",
         "Chaser",
         "It moves toward the player after each move, and its touch loses.",
         chaser_script,
         "C",
         thing,
         {{"slow", FieldType::boolean, true}, {"range", FieldType::integer, std::int64_t{0}}}},
        {"sign",
         "Sign",
         "Walking into it shows its text.",
         sign_script,
         "?",
         thing,
         {{"text", FieldType::text, std::string("Hello!")}}},
        {"doorway",
         "Doorway",
         "In a room's right or bottom edge it leads to the next room, and in the others back. A "
         "link leads it elsewhere.",
         doorway_script,
         "O",
         thing,
         {link("to")}},
    };
}

} // namespace

std::span<const Behaviour> behaviours() {
    static const std::vector<Behaviour> list = list_behaviours();
    return list;
}

const Behaviour* find_behaviour(std::string_view name) {
    const auto found = std::ranges::find(behaviours(), name, &Behaviour::name);
    return found == behaviours().end() ? nullptr : &*found;
}

std::string_view field_help(std::string_view name) {
    static const std::map<std::string_view, std::string_view> help{
        {"gate", "The gate that it opens."},
        {"next_gate", "Another gate, which opens and closes with this one."},
        {"to", "The thing that it leads to."},
        {becomes_field, "The tile that takes its place once it has been used."},
        {"direction", "The way that the player is moved, or may move."},
        {"slow", "It moves on every second move of the player."},
        {"range", "It waits until the player is this many cells away. With 0 it never waits."},
        {"text", "What the player reads."}};
    const auto found = help.find(name);
    return found == help.end() ? std::string_view() : found->second;
}

bool is_behaviour_field(const Tile& tile, std::string_view name) {
    const Behaviour* const behaviour = find_behaviour(tile.behaviour);
    return behaviour != nullptr &&
           std::ranges::count(behaviour->fields, name, &FieldSpec::name) > 0;
}

void add_behaviour_fields(Tile& tile) {
    const Behaviour* const behaviour = find_behaviour(tile.behaviour);
    for (std::size_t i = 0; behaviour != nullptr && i < behaviour->fields.size(); ++i) {
        const FieldSpec& stock = behaviour->fields[i];
        if (std::ranges::count(tile.fields, stock.name, &FieldSpec::name) == 0) {
            tile.fields.insert(tile.fields.begin() + std::min(i, tile.fields.size()), stock);
        }
    }
}

void remove_behaviour_fields(Tile& tile) {
    if (const Behaviour* const behaviour = find_behaviour(tile.behaviour)) {
        std::erase_if(tile.fields, [&](const FieldSpec& field) {
            return std::ranges::count(behaviour->fields, field) > 0;
        });
    }
}

Status set_behaviour(Project& project, TileId id, std::string_view name) {
    const Behaviour* const behaviour = find_behaviour(name);
    const Role role = (*project.legend)[id].role;
    if (behaviour != nullptr && behaviour->needs_thing && !is_thing(role)) {
        if (Status changed = set_role(project, id, Role::marker); !changed) {
            return changed;
        }
    }
    Tile& tile = edit_tile(project, id);
    remove_behaviour_fields(tile);
    tile.script.clear();
    tile.behaviour = name;
    add_behaviour_fields(tile);
    return {};
}

Result<TileId> add_tile_with(Project& project, const Behaviour& behaviour) {
    // In a side view the player stands on top of a floor, and walks through a passage.
    const bool holds = project.settings->play.mode == Mode::platform && behaviour.name != "one_way";
    Tile tile{std::string(behaviour.glyph), formats::lower_case(behaviour.label),
              behaviour.needs_thing ? Role::marker : (holds ? Role::solid : Role::floor)};
    if (project.legend->find(tile.glyph) || !check_glyph(project, tile.glyph)) {
        tile.glyph.clear();
    }
    tile.behaviour = behaviour.name;
    add_behaviour_fields(tile);
    return add_tile(project, std::move(tile));
}

const FieldSpec* link_field_of(const Tile& tile) {
    const auto field = std::ranges::find(tile.fields, FieldType::link, &FieldSpec::type);
    return tile.has_rule() && field != tile.fields.end() ? &*field : nullptr;
}

std::string link_of(const Legend& legend, const ThingEntry& thing) {
    const FieldSpec* const field = link_field_of(legend[thing.tile]);
    if (field == nullptr) {
        return {};
    }
    const auto own = thing.fields.find(field->name);
    return field_text(own == thing.fields.end() ? field->default_value : own->second);
}

Status link_things(Project& project, int phase, ThingEntry from, ThingEntry to) {
    const Shared<Legend> legend = project.legend;
    const auto field_of = [&](const ThingEntry& thing) {
        const FieldSpec* const field = link_field_of((*legend)[thing.tile]);
        return field == nullptr ? std::string() : field->name;
    };
    const auto link = [&](const ThingEntry& start, const ThingEntry& end) {
        return link_to(project, phase, key_of(end)).map([&](const std::string& text) {
            set_field(project, phase, std::array{key_of(start)}, field_of(start), text);
        });
    };
    if (field_of(from) == "next_gate" && field_of(to) == "gate") {
        std::swap(from, to);
    }
    const bool links_back =
        field_of(from) == "to" && field_of(to) == "to" && link_of(*legend, to).empty();
    return link(from, to).and_then([&] { return links_back ? link(to, from) : Status(); });
}

} // namespace phasewright::model
