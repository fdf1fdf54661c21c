// The `phasewright` program: reads its arguments, opens the window and runs the editor in it.
#include "editor/app/main_loop.h"
#include "editor/cli/command_line.h"
#include "editor/ui/shell/scale.h"

#include <cstdio>
#include <cstdlib>

namespace phasewright::app {

namespace {

struct Arguments {
    std::string source;
    std::string encoding;
    std::string template_name;
    std::string size;
    double scale = 0;
};

std::filesystem::path preferences_file() {
    const char* config = std::getenv("XDG_CONFIG_HOME");
    const char* home = std::getenv("HOME");
    const std::filesystem::path folder =
        config && *config ? config : std::filesystem::path(home ? home : ".") / ".config";
    return folder / "phasewright" / "preferences.txt";
}

cli::Exit run_editor(const Arguments& arguments) {
    ImVec2 size;
    if (!arguments.size.empty() &&
        std::sscanf(arguments.size.c_str(), "%fx%f", &size.x, &size.y) != 2) {
        return cli::report_usage("--size takes a width and a height, such as 1280x720");
    }
    const auto window = Window::open(size);
    if (!window) {
        return cli::report(window.error());
    }
    session::Editor editor((*window)->host(), session::Preferences::load(preferences_file()));
    if (arguments.scale > 0) {
        ui::choose_scale(editor.session.preferences(), arguments.scale);
    }
    Renderer renderer((*window)->host());
    ui::Interface interface(editor);
    run_main_loop(**window, renderer, editor.session, interface);
    if (const Status saved = editor.session.preferences().save(); !saved) {
        cli::report({saved.error().place, saved.error().message, Severity::warning});
    }
    return cli::Exit::success;
}

} // namespace

} // namespace phasewright::app

int main(int argc, char** argv) {
    using namespace phasewright;
    const cli::Program program{"phasewright", "Edits the levels of games whose levels are text.",
                               "phasewright\n"
                               "phasewright my-game/levels --encoding cp866\n"
                               "phasewright --template shooter"};
    app::Arguments arguments;
    return static_cast<int>(cli::run_command_line(program, argc, argv, [&](cli::Command& command) {
        command.text("SOURCE", arguments.source,
                     "A project, a folder of level files, one level file or a Tiled map");
        command.text("--encoding", arguments.encoding, "Of grid files that are not UTF-8");
        command.text("--template", arguments.template_name, "Open an unsaved copy of a sample");
        command.text("--size", arguments.size, "Of the window, in pixels, as WxH");
        command.number("--scale", arguments.scale,
                       "Of text and controls, remembered for later runs; 2 is 200%");
        command.on_run([&] { return app::run_editor(arguments); });
    }));
}
