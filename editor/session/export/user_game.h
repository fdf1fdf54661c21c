// Runs the user's own game. Its command is a list of words, and never passes through a shell.
#pragma once

#include "editor/session/session.h"

namespace phasewright::session {

/// Splits at spaces. A word that begins with a quote runs to the matching one.
std::vector<std::string> split_command(const std::string& line);
/// The line that splits into these words.
std::string join_command(const std::vector<std::string>& words);

/// The words with `{file}`, `{name}` and `{number}` replaced by those of a phase. The file's path
/// is whole, and phases count from 1.
std::vector<std::string> command_for_phase(const model::Project& project, int phase,
                                           const std::filesystem::path& folder);

class UserGame {
public:
    explicit UserGame(Session& session) : session_(session), job_(session.inbox()) {}

    /// Calls `then` once the user has agreed to the project's command. A project file may come
    /// from anyone, so the agreement is kept in the preferences, for this folder and these words.
    void confirm(const std::function<void()>& then);
    /// What starts the command as it is now, for the phase on screen and in the project's folder.
    /// It takes the place of a game that is running still.
    std::function<void()> starter();
    void stop() { job_.cancel(); }
    bool running() const { return job_.running(); }

private:
    void start(const std::vector<std::string>& words, const std::filesystem::path& folder);

    Session& session_;
    Job job_;
};

} // namespace phasewright::session
