// Real compilers build the C, Pascal and BASIC exports, and the programs print what they hold.
#include "editor/pipeline/export/export.h"
#include "editor/storage/save.h"
#include "formats/core/export_files.h"
#include "formats/encoding.h"
#include "runtime/table_player.h"
#include "tests/support/basic.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/text_project.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace phasewright::pipeline {
namespace {

using testing::TempDir;

constexpr int dumped_frames = 90;
const std::string awkward_text = "\"it's\" \\ */ } {$I x} (* ?\?/ a,b: `22 %s\r\n\tящик";

model::Project awkward_project(const std::string& message = awkward_text) {
    model::Project project = testing::project_of({"#@\"'\\,>", " я}`?:*"});
    testing::add_phase(project, {"<.E"}).name = "count";
    testing::add_phase(project, {"m"}).name = "Count!";
    model::Legend& legend = project.legend.edit();
    legend.tiles[0].name = "int";
    legend.tiles[1].name = "INT";
    legend.tiles[2].name = awkward_text;

    model::Phase& phase = project.edit_phase(0);
    phase.name = "1 этаж }";
    phase.layers.push_back({.name = "roof", .grid = model::Grid(phase.size(), 1)});
    phase.entries.edit() = {
        {.tile = testing::tile_of(project, "*"), .at = {6, 1}, .fields = {{"say \"", message}}}};
    phase.routes.edit() = {
        {"once", model::RouteEnd::remove, 7, {{{-20, 3}}, {.at = {90, 40}, .event = "бум */"}}},
        {"round", model::RouteEnd::loop, 9, {{{0, 0}}, {{60, 5}}, {.at = {20, 50}, .curve = true}}},
        {"back", model::RouteEnd::bounce, 5, {{{9, 9}}, {.at = {40, 9}, .wait = 3}}}};
    phase.waves = {{"=a,\"b\"", "once", 2, 2, 30}, {"ring", "round", 25, 2, 4}, {"guard", "back"}};
    return project;
}

void export_into(const TempDir& folder, model::Project project, const std::string& target,
                 const std::string& code_page = "utf-8") {
    project.settings.edit().exports = {.targets = {"text", target}, .code_page = code_page};
    PictureStore pictures(folder.path());
    const auto report = export_to(folder.path(), {.project = project}, pictures);
    ASSERT_TRUE(report) << describe(report.error());
}

std::string dumped_table(const formats::Table& table) {
    const runtime::TablePlayer player(table);
    std::string text;
    for (auto state = player.at(0); state.frame < dumped_frames; player.advance(state)) {
        for (int slot = 0; slot < player.slots(); ++slot) {
            if (const runtime::Sprite& sprite = state.sprites[slot]; sprite.live) {
                text += fmt::format("{},{},{},{}\n", state.frame, slot, sprite.x, sprite.y);
            }
            player.for_each_event(state, [&](const formats::Row& row) {
                if (row.sprite == slot) {
                    text += table.waves[row.wave] + "\n" + table.events[row.event] + "\n";
                }
            });
        }
    }
    return text;
}

/// What the programs should print, taken from the text export in the folder and the runtime.
std::string expected_dump(const TempDir& folder, const std::string& code_page = "utf-8") {
    const formats::ExportedGame game = formats::read_export_folder(folder.path()).value();
    std::string text;
    for (const formats::ExportedTile& tile : game.legend) {
        text += tile.glyph + "\n" + tile.name + "\n";
    }
    for (const formats::ExportedPhase& phase : game.phases) {
        text += phase.name + "\n";
        for (const formats::ExportedLayer& layer : phase.layers) {
            text += folder.read(layer.file);
        }
        for (const formats::ExportedThing& thing : phase.things) {
            const formats::Location to = thing.to.value_or(formats::Location{-1});
            text +=
                fmt::format("{},{},{},{},{}\n", thing.at.x, thing.at.y, to.phase, to.at.x, to.at.y);
            for (const auto& [name, value] : thing.fields) {
                text += name + "\n" + std::get<std::string>(value) + "\n";
            }
        }
        text += dumped_table(phase.table);
    }
    return formats::encode(text, code_page).value();
}

std::string dump_program(const std::string& name) {
    return path_text(testing::source_dir() / "tests/pipeline/programs" / name);
}

void expect_built_dump(const TempDir& folder, const testing::Words& compile,
                       const std::string& code_page = "utf-8") {
    const testing::Finished built = testing::run(compile, folder.path());
    ASSERT_EQ(built.exit_code, 0) << built.out << built.err;
    EXPECT_EQ(testing::run({folder / "dump"}).out, expected_dump(folder, code_page));
}

std::string repeated_text(int times) {
    std::string text;
    for (int i = 0; i < times; ++i) {
        text += awkward_text;
    }
    return text;
}

TEST(Languages, CAndCppHoldTheGameAndPlayItAsTheRuntimeDoes) {
    for (const model::Project& project :
         {awkward_project(repeated_text(100)), testing::project_of({"."})}) {
        const TempDir folder;
        export_into(folder, project, "c");
        for (const auto& [compiler, standard] :
             {std::pair{"gcc", "-std=c99"}, {"g++", "-std=c++11"}}) {
            expect_built_dump(folder,
                              {compiler, standard, "-pedantic", "-Wall", "-Wextra", "-Wconversion",
                               "-Wshadow", "-Werror", "-I.", dump_program("dump.c"), "-o", "dump"});
        }
    }
}

TEST(Languages, PascalDoesSoInEachModeAndCodePage) {
    for (const auto& [mode, code_page] :
         {std::pair{"-Mfpc", "utf-8"}, {"-Mtp", "cp866"}, {"-Mdelphi", "cp1251"}}) {
        for (const model::Project& project :
             {awkward_project(repeated_text(8)), testing::project_of({"."})}) {
            SCOPED_TRACE(mode);
            const TempDir folder;
            export_into(folder, project, "pascal", code_page);
            expect_built_dump(
                folder,
                {"fpc", mode, "-Cr", "-Co", "-Sew", "-Fu.", "-FE.", dump_program("dump.pas")},
                code_page);
        }
    }
}

TEST(Languages, BasicDoesSoInACodePage) {
    const TempDir folder;
    export_into(folder, awkward_project(repeated_text(5)), "basic", "cp1251");
    const std::string program =
        testing::run({"sort", "-n", folder / "levels.bas", dump_program("dump.bas")}).out;
    folder.write("DUMP.BAS", program);
    const testing::Finished ran = testing::run_basic(folder.path(), "DUMP.BAS");
    ASSERT_TRUE(std::filesystem::exists(folder / "OUT.TXT")) << ran.out << ran.err;
    EXPECT_EQ(folder.read("OUT.TXT"), expected_dump(folder, "cp1251") + "\x1A") << ran.out;
}

TEST(Languages, ThePositionsThatTheyMustPrintAreThoseOfPhasecTrace) {
    const TempDir folder;
    storage::Document document{.project = awkward_project(), .untitled = true};
    document.project.edit_phase(0).routes.edit()[0].nodes[1].event.clear();
    ASSERT_TRUE(storage::save_as(document, folder / "saved"));
    export_into(folder, document.project, "c");
    const formats::ExportedPhase phase = formats::read_export_folder(folder.path())->phases[0];
    const testing::Finished traced =
        testing::run_phasec({"trace", folder / "saved", "--phase", phase.name, "--frames",
                             std::to_string(dumped_frames)});
    EXPECT_EQ(traced.out, "frame,sprite,x,y\n" + dumped_table(phase.table)) << traced.err;
}

TEST(Languages, WhatALanguageCannotHoldIsReported) {
    struct Case {
        model::Project project;
        std::string target;
        std::string code_page;
        std::string message;
    };
    for (Case& one : std::vector<Case>{
             {testing::project_of({std::string(256, '.')}), "basic", "utf-8", "256 cells wide"},
             {awkward_project(std::string(256, 'x')), "basic", "cp866", "a BASIC string holds 255"},
             {testing::project_of(testing::Rows(33'000, ".")), "basic", "utf-8", "past 32767"},
             {awkward_project(), "pascal", "cp437", "cp437 lacks a character"},
             {awkward_project(), "pascal", "utf-16", "not a code page"}}) {
        one.project.settings.edit().exports = {.targets = {one.target}, .code_page = one.code_page};
        PictureStore pictures({});
        const auto output = build_export(one.project, pictures);
        ASSERT_FALSE(output) << one.message;
        EXPECT_NE(output.error().message.find(one.message), std::string::npos)
            << output.error().message;
    }
}

} // namespace
} // namespace phasewright::pipeline
