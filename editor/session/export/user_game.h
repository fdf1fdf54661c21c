// Runs the user's own game. Its command is a list of words, and never passes through a shell.
#pragma once

#include "editor/session/session.h"

namespace phasewright::session {

/// Splits at spaces. A word that begins with a quote runs to the matching one.
std::vector<std::string> split_command(const std::string& line);
/// The line that splits into these words.
std::string join_command(const std::vector<std::string>& words);

class UserGame {
public:
    explicit UserGame(Session& session) : session_(session), job_(session.inbox()) {}

    /// Calls `then` once the user has agreed to the project's command. A project file may come
    /// from anyone, so the agreement is kept in the preferences, for this folder and these words.
    void confirm(const std::function<void()>& then);
    /// Starts the command in a folder, in place of a game that is running still.
    void start(const std::vector<std::string>& words, const std::filesystem::path& folder);
    void stop() { job_.cancel(); }
    bool running() const { return job_.running(); }

private:
    Session& session_;
    Job job_;
};

} // namespace phasewright::session
