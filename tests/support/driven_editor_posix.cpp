#include "tests/support/driven_editor.h"

#include <chrono>
#include <sstream>

namespace phasewright::testing {

void DrivenEditor::restart(Words arguments) {
    program.reset();
    desktop.home().write("programs.log", "");
    arguments.insert(arguments.begin(), {"--size", "1280x720"});
    arguments.insert(arguments.begin(), command_.begin(), command_.end());
    arguments.insert(arguments.begin(), {"env", "PHASEWRIGHT_LIST_CONTROLS=1"});
    const auto began = std::chrono::steady_clock::now();
    program = desktop.start(arguments);
    wait_until("the first frame", [this] { return last_listed().contains("pointer"); });
    seconds_to_first_frame =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    desktop.xdotool({"search", "--name", "Phasewright", "windowfocus", "--sync", "%1", "windowmove",
                     "%1", "0", "0"});
}

void DrivenEditor::type(const std::string& text) const {
    desktop.xdotool({"type", "--delay", "0", "--", text});
}

std::map<std::string, ScreenRect> DrivenEditor::last_listed() const {
    std::string log = desktop.home().read("programs.log");
    log.erase(std::min(log.rfind("\t\n"), log.size()));
    std::istringstream entries(log.substr(log.rfind('\n') + 1));
    std::map<std::string, ScreenRect> listed;
    for (std::string entry; std::getline(entries, entry, '\t');) {
        std::istringstream words(entry);
        std::string id;
        if (ScreenRect area; words >> id >> area.left >> area.top >> area.right >> area.bottom) {
            listed[id] = area;
        }
    }
    return listed;
}

std::map<std::string, ScreenRect> DrivenEditor::controls() const {
    // Events keep their order, so a frame with the pointer on a new place has seen all before it.
    const Point place{500.0 + ++requests_ % 200, 1};
    point_at(place, {});
    std::map<std::string, ScreenRect> listed;
    wait_until("the editor to answer", [&] {
        listed = last_listed();
        return listed["pointer"].centre() == place;
    });
    return listed;
}

ScreenRect DrivenEditor::find(const std::string& id) const {
    std::map<std::string, ScreenRect> listed;
    wait_until(id, [&] {
        listed = controls();
        return listed.contains(id);
    });
    return listed[id];
}

Point DrivenEditor::place_of(Cell cell) const {
    const ScreenRect first = find("cell");
    return first.centre() +
           Point{cell.x * (first.right - first.left), cell.y * (first.bottom - first.top)};
}

Colour DrivenEditor::colour_at(Point place) const {
    return desktop.rows_of_screen(static_cast<int>(place.y), 1).at(static_cast<int>(place.x), 0);
}

void DrivenEditor::point_at(Point place, Words then) const {
    then.insert(then.begin(), {"mousemove", std::to_string(static_cast<int>(place.x)),
                               std::to_string(static_cast<int>(place.y))});
    desktop.xdotool(then);
}

void DrivenEditor::drag_between(Point from, Point to) const {
    point_at(from, {"mousedown", "1"});
    point_at(to, {"mouseup", "1"});
}

void DrivenEditor::enter(const std::string& id, const std::string& text) const {
    click(id);
    press("ctrl+a");
    type(text);
    press("Return");
}

void DrivenEditor::choose(const std::string& menu, const std::string& action) const {
    click(menu);
    click("menu." + action);
}

void DrivenEditor::choose_file(const std::filesystem::path& path) const {
    enter("file.name", path);
}

void DrivenEditor::save(const std::filesystem::path& folder) const {
    press("ctrl+s");
    if (!folder.empty()) {
        choose_file(folder);
    }
    find("saved");
}

} // namespace phasewright::testing
