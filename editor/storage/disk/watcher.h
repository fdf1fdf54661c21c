// Waits for files to change, and costs nothing meanwhile.
#pragma once

#include "formats/core/error.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <vector>

namespace phasewright::storage {

class Watcher {
public:
    Watcher();
    ~Watcher();
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;

    /// Replaces the files watched; any thread may call it. A file need not exist yet, and may be
    /// replaced by a rename or reached through a symbolic link.
    Status watch(const std::vector<std::filesystem::path>& files);

    /// Blocks until some of the files have been written, replaced or removed and a moment has
    /// passed with no more changes, and gives them as `watch` was given them. Empty once stopped.
    std::vector<std::filesystem::path> wait();

    /// Ends `wait`, from any thread or a signal handler.
    void stop() const;

private:
    void read_events(std::set<std::filesystem::path>& changed);
    Status watch_folders();

    int events_;
    int stop_signal_;
    std::mutex mutex_;
    std::vector<std::filesystem::path> files_;
    /// By inotify's number for a folder, and the name of an entry in it.
    std::multimap<std::pair<int, std::string>, std::filesystem::path> entries_;
};

} // namespace phasewright::storage
