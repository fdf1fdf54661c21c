// The real editor on a display of its own, worked with the pointer and the keys.
#pragma once

#include "formats/core/geometry.h"
#include "tests/support/desktop.h"

#include <map>

namespace phasewright::testing {

/// In pixels of the screen.
struct ScreenRect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    bool overlaps(const ScreenRect& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
};

/// Controls are found by the ids that the editor gives to ui::identify. The editor queues its
/// input, so nothing here depends on how fast it runs.
class DrivenEditor {
public:
    /// Returns once the window, 1280 by 720, has drawn a frame.
    explicit DrivenEditor(const Words& arguments, Words command = {bin_dir() / "phasewright"})
        : command_(std::move(command)) {
        restart(arguments);
    }
    /// Ends the editor and starts it again, with the same home folder.
    void restart(Words arguments);

    void press(const std::string& keys) const { desktop.xdotool({"key", keys}); }
    void type(const std::string& text) const;

    /// Whether the control is there once all input so far has been handled.
    bool shows(const std::string& id) const { return controls().contains(id); }
    /// Waits until the control is there and enabled.
    ScreenRect find(const std::string& id) const;
    /// Of the phase on the canvas.
    Point place_of(Cell cell) const;
    Colour colour_at(Point place) const;

    void click(const std::string& id) const { click_at(find(id).centre()); }
    void click(Cell cell) const { click_at(place_of(cell)); }
    void click_at(Point place) const { point_at(place, {"click", "1"}); }
    void drag(Cell from, Cell to) const { drag_between(place_of(from), place_of(to)); }
    void drag_between(Point from, Point to) const;
    /// Replaces the text or the number in a box, and presses Enter.
    void enter(const std::string& id, const std::string& text) const;
    /// Runs an action from a menu of the menu bar.
    void choose(const std::string& menu, const std::string& action) const;
    /// Answers the file chooser.
    void choose_file(const std::filesystem::path& path) const;
    /// Returns once it is saved. A project that has no folder yet needs one.
    void save(const std::filesystem::path& folder = {}) const;

    Desktop desktop{1280, 720};
    std::unique_ptr<Running> program;
    double seconds_to_first_frame = 0;

private:
    std::map<std::string, ScreenRect> controls() const;
    std::map<std::string, ScreenRect> last_listed() const;
    void point_at(Point place, Words then) const;

    Words command_;
    mutable int requests_ = 0;
};

} // namespace phasewright::testing
