#include "editor/session/files/file_watch.h"

namespace phasewright::session {

void FileWatch::watch(Paths files) {
    listener_ = {};
    if (const Status watching = watcher_.watch(std::move(files)); !watching) {
        session_.dialogue().report(
            {watching.error().place, watching.error().message, Severity::warning});
    }
    listener_ = std::jthread([this](const std::stop_token& stop) {
        for (auto changed = watcher_.wait(stop); !changed.empty(); changed = watcher_.wait(stop)) {
            session_.inbox().post([this, changed] { on_change_(changed); });
        }
    });
}

} // namespace phasewright::session
