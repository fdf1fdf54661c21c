// Which of the grids in a game's code are its levels, for the user to say.
#pragma once

#include "editor/session/files/files.h"

namespace phasewright::session {

class LevelPicker : public Feature {
public:
    struct Choice {
        storage::CodeGrid grid;
        bool picked = false;
    };

    LevelPicker(Session& session, Files& files);

    /// Empty while nothing is being asked.
    const std::vector<Choice>& choices() const { return choices_; }
    void set_picked(std::size_t index, bool picked) { choices_[index].picked = picked; }
    /// Why the picks cannot be opened, or nothing.
    std::string why_not() const;
    /// Opens the picked grids, unless they are those that are open.
    void accept();
    void cancel() { choices_.clear(); }

private:
    void opened() override { cancel(); }
    void offer(Files::Grids grids);
    bool is_open(const storage::CodeGrid& grid) const;

    Files& files_;
    std::vector<Choice> choices_;
};

} // namespace phasewright::session
