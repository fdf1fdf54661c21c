// The real editor on a display of its own, worked with the pointer and the keys.
#pragma once

#include "formats/core/geometry.h"
#include "tests/support/desktop.h"

#include <chrono>

namespace phasewright::testing {

/// The editor queues its input, so a test sends it all at once and waits only for the outcome.
class DrivenEditor {
public:
    /// Returns once the window, 1280 by 720, has drawn a frame.
    explicit DrivenEditor(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {bin_dir() / "phasewright", "--size", "1280x720"});
        const auto began = std::chrono::steady_clock::now();
        program = desktop.start(arguments);
        wait_until("the first frame", [this] {
            const Colour toolbar = desktop.screen().at(2, 50);
            return toolbar.r + toolbar.g + toolbar.b > 0;
        });
        seconds_to_first_frame =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        desktop.xdotool({"search", "--name", "Phasewright", "windowfocus", "--sync"});
    }

    void press(const std::string& keys) const { desktop.xdotool({"key", keys}); }
    void type(const std::string& text) const { desktop.xdotool({"type", text}); }
    void click(int x, int y) const { pointer(x, y, {"click", "1"}); }
    /// Runs the first action that the command palette finds.
    void command(const std::string& words) const {
        press("ctrl+shift+p");
        type(words);
        press("Return");
    }
    /// Takes up the first tile that the palette's search finds.
    void choose_tile(const std::string& words) const {
        click(1140, 93);
        press("ctrl+a");
        type(words);
        click(1030, 135);
    }

    // These two hold for a 20 by 15 phase of 32 by 32 tiles at its actual size, with no tab open.
    void click(Cell cell) const { point_at(cell, {"click", "1"}); }
    void drag(Cell from, Cell to) const {
        point_at(from, {"mousedown", "1"});
        point_at(to, {"mouseup", "1"});
    }

    Desktop desktop{1280, 720};
    std::unique_ptr<Running> program;
    double seconds_to_first_frame = 0;

private:
    void pointer(int x, int y, std::vector<std::string> then) const {
        then.insert(then.begin(), {"mousemove", std::to_string(x), std::to_string(y)});
        desktop.xdotool(then);
    }
    void point_at(Cell cell, std::vector<std::string> then) const {
        pointer(292 + 32 * cell.x, 147 + 32 * cell.y, std::move(then));
    }
};

} // namespace phasewright::testing
