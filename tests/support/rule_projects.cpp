#include "tests/support/rule_projects.h"

#include "editor/model/behaviours/behaviours.h"
#include "editor/model/things.h"

namespace phasewright::testing {
namespace {

void link_gates_in_order(model::Project& project, int phase) {
    std::vector<model::ThingEntry> openers;
    std::vector<model::ThingEntry> gates;
    for (const model::ThingEntry& thing : model::things_of(project, project.phase(phase))) {
        const std::string& name = (*project.legend)[thing.tile].behaviour;
        if (name == "gate" || name == "switch" || name == "plate") {
            (name == "gate" ? gates : openers).push_back(thing);
        }
    }
    for (std::size_t i = 0; i < openers.size() && !gates.empty(); ++i) {
        model::link_things(project, phase, openers[i], gates[i % gates.size()]);
    }
}

} // namespace

model::Project with_behaviours(model::Project project) {
    for (const model::Behaviour& behaviour : model::behaviours()) {
        const auto id = project.legend->find(behaviour.name == "gate"    ? "|"
                                             : behaviour.name == "plate" ? "_"
                                                                         : behaviour.glyph);
        if (id) {
            model::Tile& tile = project.legend.edit().tiles[*id];
            tile = {tile.glyph, std::string(behaviour.name)};
            model::set_behaviour(project, *id, behaviour.name);
        }
    }
    for (int phase = 0; phase < project.phase_count(); ++phase) {
        link_gates_in_order(project, phase);
    }
    return project;
}

model::Project with_script(model::Project project, const std::string& text) {
    model::Tile& tile = project.legend.edit().tiles[tile_of(project, "x")];
    tile = {"x", "rule", Role::marker};
    tile.script = "rules/x.lua";
    project.scripts = model::ScriptTexts{{tile.script, text}};
    return project;
}

void scatter(Rows& rows, std::string_view glyphs, char free, Random& random) {
    while (!glyphs.empty()) {
        std::string& row = rows[random.below(static_cast<int>(rows.size()))];
        if (char& cell = row[random.below(static_cast<int>(row.size()))]; cell == free) {
            cell = glyphs.front();
            glyphs.remove_prefix(1);
        }
    }
}

} // namespace phasewright::testing
