// Every phase as a thumbnail, with an arrow from each of the stairs to where they lead.
#pragma once

#include "editor/model/things.h"
#include "editor/ui/shell/thumbnails.h"

namespace phasewright::ui {

class WorldView : public session::Feature {
public:
    explicit WorldView(Shell& shell);

private:
    /// Where the cards lie, in rows from `corner`.
    struct Board {
        ImVec2 corner;
        ImVec2 card;
        int columns = 1;

        Rect card_of(int phase) const;
        Rect picture_of(int phase) const;
    };

    void opened() override { shown_ = false; }
    bool key_down(const session::Key& key) override;
    void draw(const Rect& area);
    void draw_card(const Board& board, int phase);
    void draw_links(const Board& board, int phase);
    ImVec2 place_of(const Board& board, int phase, Cell cell) const;

    Shell& shell_;
    Thumbnails thumbnails_{shell_};
    bool shown_ = false;
    std::optional<model::Links> links_;
    session::Revision linked_ = 0;
};

} // namespace phasewright::ui
