#include "editor/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace phasewright::cli {

Command Command::add(const std::string& name, const std::string& summary,
                     const std::string& examples) {
    CLI::App* command = app_->add_subcommand(name, summary);
    command->footer("Examples:\n  " + CLI::detail::find_and_replace(examples, "\n", "\n  "));
    return {*command, *exit_};
}

void Command::text(const std::string& names, std::string& value, const std::string& help,
                   Need need) {
    app_->add_option(names, value, help)->required(need == Need::required)->capture_default_str();
}

void Command::texts(const std::string& names, std::vector<std::string>& values,
                    const std::string& help, Need need) {
    app_->add_option(names, values, help)
        ->required(need == Need::required)
        ->allow_extra_args(!names.starts_with('-'));
}

void Command::number(const std::string& names, std::int64_t& value, const std::string& help,
                     Need need) {
    CLI::Option* option = app_->add_option(names, value, help)->required(need == Need::required);
    if (need == Need::optional) {
        option->capture_default_str();
    }
}

void Command::number(const std::string& names, double& value, const std::string& help) {
    app_->add_option(names, value, help)->capture_default_str();
}

void Command::flag(const std::string& names, bool& value, const std::string& help) {
    app_->add_flag(names, value, help);
}

void Command::on_run(std::function<Exit()> run) {
    app_->callback([run = std::move(run), exit = exit_] { *exit = run(); });
}

Exit run_command_line(int argc, char** argv, const std::function<void(Command&)>& declare) {
    CLI::App app("Compiles, checks and exports Phasewright levels, with no display.", "phasec");
    app.set_version_flag("--version", "phasec " PHASEWRIGHT_VERSION);
    app.require_subcommand(1);
    Exit exit = Exit::success;
    Command root(app, exit);
    declare(root);
    app.footer("Examples:\n"
               "  phasec new caves --template dungeon\n"
               "  phasec export caves -o out --target c\n"
               "  phasec export --help");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        app.exit(help);
    } catch (const CLI::ParseError& error) {
        return report_usage(error.what());
    } catch (const std::bad_alloc&) {
        return report({{"phasec"}, "out of memory; split the project or allow more memory"});
    }
    return exit;
}

Exit report(const Error& error) {
    fmt::print(stderr, "{}\n", describe(error));
    return Exit::fault;
}

Exit report_usage(const std::string& message) {
    report({{"phasec"}, message + "; run with --help to see the usage"});
    return Exit::usage;
}

} // namespace phasewright::cli
