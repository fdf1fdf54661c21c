// This process, and the programs that it starts.
#pragma once

#include "formats/core/error.h"

#include <filesystem>
#include <thread>
#include <vector>

namespace phasewright::system {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

/// Makes a write past a size limit, or to a closed stream, fail like any other, and has the console
/// take UTF-8. Call it first. Gives the arguments as UTF-8, without the program's name.
std::vector<std::string> prepare_process(int argc, char** argv);
/// For a program that has no window and may have no console: on Windows, a message box.
void show_last_message(const std::string& text);
int process_id();
/// Whether standard error is a terminal.
bool errors_go_to_terminal();

/// While it lives, Ctrl+C, a closed terminal or the system's request to end does not end the
/// process, but requests a stop of the token. The same signal again ends it at once.
class StopSignals {
public:
    StopSignals();
    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread listener_;
};

struct ProgramEnd {
    std::int64_t exit_code = 0;
    /// The signal that ended it, or 0.
    int signal = 0;
};

enum class OnStop {
    /// It is asked to end, and a second later it is killed. On Windows it is killed at once.
    end_it,
    leave_it
};

/// Runs a program with no shell until it ends, or until `stop`. Fails with the system's reason if
/// it cannot start.
Result<ProgramEnd> run_program(std::vector<std::string> words, const std::filesystem::path& folder,
                               const std::stop_token& stop, OnStop on_stop = OnStop::end_it);
/// Opens a text file in the program that the user has chosen for it, which may outlive this one.
/// It may wait until that program ends, or until `stop`.
Status open_in_editor(const std::filesystem::path& file, const std::stop_token& stop);

} // namespace phasewright::system
