// Follows what other programs do to the project's files and pictures.
#pragma once

#include "editor/session/appearance.h"
#include "editor/session/files/backups.h"
#include "editor/session/files/file_watch.h"

namespace phasewright::session {

/// A changed file is read again as one undo step, and joins the user's unsaved edits to other
/// files. Where both changed the same file the user chooses, and no save gets by until then.
class OutsideChanges : public Feature {
public:
    OutsideChanges(Session& session, Appearance& appearance, Files& files, Backups& backups);

private:
    /// Whose version of a file that both changed is taken.
    enum class Side { undecided, mine, theirs };

    void update() override;
    /// A file may have changed between being read and being watched.
    void opened() override { files_touched_ = true; }
    void watch(std::vector<std::filesystem::path> pictures);
    void notice(const std::vector<std::filesystem::path>& changed);
    /// `then` runs once the document agrees with the disk. It is empty unless a save is waiting.
    void reconcile(Side side, const Files::Step& then);
    void ask_side(const std::vector<std::string>& paths, const Files::Step& then);
    void handle_unreadable(const Error& error, const std::vector<std::string>& changed,
                           const Files::Step& then);
    void learn_disk_state(storage::DiskState found);

    Appearance& appearance_;
    Files& files_;
    Backups& backups_;
    int watched_generation_ = -1;
    std::vector<std::filesystem::path> watched_pictures_;
    bool files_touched_ = false;
    FileWatch watch_{session(), [this](const FileWatch::Paths& changed) { notice(changed); }};
};

} // namespace phasewright::session
