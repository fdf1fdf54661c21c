#include "editor/ui/shell/shell.h"

namespace phasewright::ui {

const Cover* Shell::cover_of(std::string_view tab) const {
    for (const Cover& cover : covers) {
        if (cover.tab == tab && cover.active()) {
            return &cover;
        }
    }
    return nullptr;
}

} // namespace phasewright::ui
