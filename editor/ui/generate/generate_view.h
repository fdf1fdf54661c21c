// The dialogs that generate dungeons and scatter tiles.
#pragma once

#include "editor/session/generate/dungeon_maker.h"
#include "editor/session/generate/scatterer.h"
#include "editor/ui/generate/proposal_dialog.h"

namespace phasewright::ui {

class GenerateView {
public:
    GenerateView(Shell& shell, session::DungeonMaker& dungeons, session::Scatterer& scatterer);

private:
    void draw_dungeon_dialog();
    void draw_dungeon_fields();
    void draw_scatter_dialog();
    void draw_scatter_fields();

    Shell& shell_;
    session::DungeonMaker& dungeons_;
    session::Scatterer& scatterer_;
    ProposalDialog dungeon_dialog_;
    ProposalDialog scatter_dialog_;
};

} // namespace phasewright::ui
