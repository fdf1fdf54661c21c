#include "editor/cli/commands.h"
#include "editor/cli/source.h"
#include "editor/model/edits/names.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace phasewright::cli {
namespace {

struct InfoArguments {
    Source source;
    bool json = false;
};

void print_info_as_json(const model::Project& project) {
    using Json = nlohmann::ordered_json;
    Json info{{"format", 1}, {"name", project.settings->name}, {"phases", Json::array()}};
    for (const auto& phase : project.phases) {
        info["phases"].push_back({{"name", phase->name},
                                  {"width", phase->size().width},
                                  {"height", phase->size().height},
                                  {"file", phase->layers.front().file.path},
                                  {"layers", phase->layers.size()},
                                  {"routes", phase->routes->size()},
                                  {"waves", phase->waves.size()}});
    }
    fmt::print("{}\n", info.dump(2, ' ', false, Json::error_handler_t::replace));
}

void print_info_as_text(const model::Project& project) {
    fmt::print("{}: {}, {}\n", project.settings->name,
               model::counted(project.phases.size(), "phase"),
               model::counted(project.legend->tiles.size(), "tile"));
    for (const auto& phase : project.phases) {
        const std::string size = fmt::format("{}x{}", phase->size().width, phase->size().height);
        fmt::print("  {:<20} {:>9}  {}\n", phase->name, size, phase->layers.front().file.path);
    }
}

} // namespace

void add_info_command(Command& phasec) {
    const auto arguments = std::make_shared<InfoArguments>();
    Command command = phasec.add("info", "List the phases and their sizes",
                                 "phasec info my-game\n"
                                 "phasec info levels/nivel1.txt --encoding cp866 --json");
    arguments->source.declare(command);
    command.flag("--json", arguments->json, "Print JSON");
    command.on_run([arguments] {
        const auto document = arguments->source.open();
        if (!document) {
            return report(document.error());
        }
        (arguments->json ? print_info_as_json : print_info_as_text)(document->project);
        return Exit::success;
    });
}

} // namespace phasewright::cli
