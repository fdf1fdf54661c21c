// A game's exported page, open in a browser whose screen refreshes only when the test says so.
#pragma once

#include "editor/pipeline/export/export.h"
#include "editor/pipeline/replay_files.h"
#include "editor/storage/open.h"
#include "formats/core/file.h"
#include "tests/web/browser.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace phasewright::testing {

inline constexpr std::array playable_samples{"maze",     "dungeon",  "snake",     "shooter",
                                             "console",  "amstrad",  "warehouse", "platformer",
                                             "scroller", "adventure"};

inline std::filesystem::path sample_folder(const std::string& name) {
    return source_dir() / "samples" / name;
}

/// The first of a project's replays.
inline formats::Replay replay_in(const std::filesystem::path& project) {
    return pipeline::read_replay_file(pipeline::replay_files_in(project / "replays").at(0)).value();
}

class GameInBrowser : public ::testing::Test {
protected:
    using Json = Browser::Json;

    GameInBrowser() {
        // A time is a whole number of milliseconds, as some browsers give it.
        clock_script = before_each_page(R"({
            let now = 0, waiting = [];
            performance.now = () => Math.round(now);
            window.requestAnimationFrame = (callback) => waiting.push(callback);
            window.refreshScreen = (count, rate) => {
                for (let i = 0; i < count; ++i) {
                    now += 1000 / rate;
                    waiting.splice(0).forEach((callback) => callback(performance.now()));
                }
            };
        })");
    }
    void TearDown() override { EXPECT_THAT(browser.complaints(), ::testing::IsEmpty()); }

    Json before_each_page(const std::string& script) {
        return browser.send("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
    }
    void open(const model::Project& project, const std::filesystem::path& root = {}) {
        pipeline::PictureStore pictures(root);
        const auto written = pipeline::export_web_page(page, {.project = project}, pictures);
        ASSERT_TRUE(written) << describe(written.error());
        open_again();
    }
    void open_folder(const std::filesystem::path& project) {
        open(storage::open(project).value().project, project);
    }
    void open_again() {
        browser.open(page);
        browser.evaluate("phasewright.ready");
    }

    void refresh(int count, int rate = 60) {
        browser.evaluate(fmt::format("refreshScreen({}, {})", count, rate));
    }
    void hold(const std::string& key, int frames) {
        browser.key(key, true);
        refresh(frames);
        browser.key(key, false);
    }
    Json replayed(const std::string& text) {
        return browser.evaluate("phasewright.replay(" + Json(text).dump() + ")");
    }
    /// The run so far.
    formats::Replay recording() {
        const std::string text = browser.evaluate("phasewright.recording()");
        return formats::read_replay(text, "recording").value();
    }
    /// Empty if it is hidden.
    std::string text_of(const std::string& selector) {
        return browser.evaluate("(it => it.checkVisibility() ? it.innerText : '')"
                                "(document.querySelector(" +
                                Json(selector).dump() + "))");
    }

    const TempDir dir;
    const std::filesystem::path page = dir / "index.html";
    Browser browser;
    Json clock_script;
};

} // namespace phasewright::testing
