#include "editor/compile/game_compiler.h"
#include "formats/core/export_files.h"
#include "tests/support/text_project.h"

#include <gtest/gtest.h>
#include <set>

namespace phasewright::compile {
namespace {

TEST(GameCompiler, GivesEachFileOfTheExportItsOwnName) {
    model::Project project = testing::project_of({"@"});
    model::Phase& first = project.edit_phase(0);
    first.layers.push_back({.name = "roof", .grid = first.grid()});
    testing::add_phase(project, {"."}).name = "Fase1.roof";
    std::set<std::string> names;
    for (const formats::ExportFile& file : formats::write_export(compile_game(project).game)) {
        names.insert(file.name);
    }
    EXPECT_EQ(names, (std::set<std::string>{"fase1.txt", "Fase1.roof.txt", "fase1.roof-2.txt",
                                            "game.json"}));
}

TEST(GameCompiler, RolesCountOnEveryLayerButForAnExtraLayersEmptyTile) {
    model::Project project = testing::project_of({"#...", "#...", "#..^"});
    const model::Grid roof = testing::project_of({"^#^#", "####", "####"}).phase(0).grid();
    project.edit_phase(0).layers.push_back({"roof", roof, testing::tile_of(project, "#")});
    const std::vector<std::uint8_t> expected{3, 0, 2, 0, 1, 0, 0, 0, 1, 0, 0, 2};
    EXPECT_EQ(playable_game(project)->game.phases[0].cells, expected);
    EXPECT_EQ(game_to_check(project)->game.phases[0].cells, expected);
}

TEST(GameCompiler, NamesACellThatTheExportsGridsCannotSpell) {
    model::Project project = testing::project_of({"@."});
    const model::TileId twelve = project.legend.edit().intern("12").value();
    EXPECT_TRUE(playable_game(project)) << "a glyph that no grid holds does no harm";
    project.edit_phase(0).grid().set({1, 0}, twelve);
    const Error fault = compile_game(project).faults.at(0);
    EXPECT_TRUE(fault.message.starts_with("fase1 has \"12\" on cell 1,0")) << fault.message;
    EXPECT_EQ(playable_game(project).error(), fault);
}

} // namespace
} // namespace phasewright::compile
