// Tells the main thread when other programs change some files.
#pragma once

#include "editor/session/session.h"
#include "editor/system/watcher.h"

namespace phasewright::session {

class FileWatch {
public:
    using Paths = std::vector<std::filesystem::path>;

    FileWatch(Session& session, std::function<void(const Paths&)> on_change)
        : session_(session), on_change_(std::move(on_change)) {}

    /// Replaces the files watched, and warns the user if they cannot be.
    void watch(Paths files);

private:
    Session& session_;
    std::function<void(const Paths&)> on_change_;
    system::Watcher watcher_;
    std::jthread listener_;
};

} // namespace phasewright::session
