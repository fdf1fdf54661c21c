#include "editor/cli/command_line.h"

#include "editor/system/process.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <fmt/core.h>

namespace phasewright::cli {

namespace {

/// The program that is running, for its messages.
std::string program_name = "phasec";

std::string examples_footer(const std::string& examples) {
    return "Examples:\n  " + CLI::detail::find_and_replace(examples, "\n", "\n  ");
}

/// CLI11 says only that a command is required, even where one was misspelt.
std::string usage_mistake(const CLI::App& app, const CLI::ParseError& error) {
    const auto commands = app.get_subcommands([](const CLI::App*) { return true; });
    if (commands.empty() || !app.get_subcommands().empty()) {
        return error.what();
    }
    const std::vector<std::string> unknown = app.remaining();
    return (unknown.empty() ? "give a command" : "there is no command \"" + unknown.front() + '"') +
           "; choose from " +
           CLI::detail::join(
               commands, [](const CLI::App* each) { return each->get_name(); }, ", ");
}

/// A reader that has stopped reading, as `head` does, needs no message.
Exit report_lost_output() {
    return errno == EPIPE ? Exit::fault
                          : report({{program_name},
                                    fmt::format("cannot write to standard output ({}); send it "
                                                "somewhere else, or free some space",
                                                std::generic_category().message(errno))});
}

} // namespace

Command Command::add(const std::string& name, const std::string& summary,
                     const std::string& examples) {
    CLI::App* command = app_->add_subcommand(name, summary);
    command->allow_windows_style_options(false);
    app_->require_subcommand(1);
    command->footer(examples_footer(examples));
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

void Command::number(const std::string& names, std::optional<std::int64_t>& value,
                     const std::string& help) {
    app_->add_option(names, value, help);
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

Exit run_command_line(const Program& program, int argc, char** argv,
                      const std::function<void(Command&)>& declare) {
    std::vector<std::string> arguments = system::prepare_process(argc, argv);
    program_name = program.name;
    CLI::App app(program.summary, program.name);
    // On Windows, CLI11 would take a path that begins with a slash for an option.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", program.name + " " PHASEWRIGHT_VERSION);
    Exit exit = Exit::success;
    Command root(app, exit);
    declare(root);
    app.footer(examples_footer(program.examples));
    try {
        // CLI11 takes them from the back.
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success& help) {
        app.exit(help);
    } catch (const CLI::ParseError& error) {
        return report_usage(usage_mistake(app, error));
    } catch (const std::bad_alloc&) {
        return report({{program_name}, "out of memory; split the project or allow more memory"});
    } catch (const std::system_error& error) {
        // fmt throws when it cannot print.
        if (std::ferror(stdout) == 0) {
            return report({{program_name}, error.what()});
        }
    }
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? exit : report_lost_output();
}

void print_message(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Exit report(const Error& error) {
    print_message(describe(error) + "\n");
    return Exit::fault;
}

Exit report_usage(const std::string& message) {
    report({{program_name}, message + "; run with --help to see the usage"});
    return Exit::usage;
}

} // namespace phasewright::cli
