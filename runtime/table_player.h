// Plays a time table. It needs nothing else of the runtime, and never compares positions.
#pragma once

#include "formats/core/table.h"

#include <cstdint>
#include <vector>

namespace phasewright::runtime {

/// One slot of a table. Positions and speeds are in table units. A dead slot is all zeros.
struct Sprite {
    bool live = false;
    /// Index into Table::waves.
    std::int32_t wave = 0;
    /// The frame on which it appeared.
    std::int32_t born = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t vx = 0;
    std::int32_t vy = 0;

    bool operator==(const Sprite&) const = default;
};

/// The picture of one frame: that frame's rows have fired.
struct TableState {
    /// The rows of one period that came up on this frame.
    struct Cursor {
        std::int32_t first = 0;
        std::int32_t next = 0;

        bool operator==(const Cursor&) const = default;
    };

    std::int32_t frame = 0;
    std::vector<Sprite> sprites;
    std::vector<Cursor> cursors;

    bool operator==(const TableState&) const = default;
};

/// A table made ready to play. It never changes, so any number of states can share it.
class TablePlayer {
public:
    TablePlayer() = default;
    /// The table is as the compiler or read_table_csv gives it: sorted, with no negative frame,
    /// period or sprite.
    explicit TablePlayer(formats::Table table);

    const formats::Table& table() const { return table_; }
    int slots() const { return slots_; }
    /// The distinct periods other than 0, in rising order.
    std::vector<std::int32_t> periods() const;
    bool repeats() const { return !groups_.empty() && groups_.back().period > 0; }
    /// The latest `frame` of any row. From there on only repeating rows fire.
    std::int32_t last_frame() const { return last_frame_; }

    /// Any frame from 0 on, in one pass over the rows however far off it is.
    TableState at(std::int32_t frame) const;
    /// The same into a state that is there. For frame 0 it allocates nothing if that has room.
    void seek(TableState& state, std::int32_t frame) const;
    /// Moves every sprite and fires the next frame's rows. It allocates nothing.
    void advance(TableState& state) const;

    /// Visits the Row of each event that a live sprite has on the state's frame.
    template <class Visit>
    void for_each_event(const TableState& state, Visit visit) const {
        for (const TableState::Cursor& cursor : state.cursors) {
            for (std::int32_t i = cursor.first; i < cursor.next; ++i) {
                const formats::Row& row = table_.rows[i];
                if (row.op == formats::Op::event && row.frame <= state.frame &&
                    state.sprites[row.sprite].live) {
                    visit(row);
                }
            }
        }
    }

private:
    /// The rows from `begin` up to `end` have this period.
    struct Group {
        std::int32_t period = 0;
        std::int32_t begin = 0;
        std::int32_t end = 0;
    };

    void rewind(TableState& state) const;
    void fire_rows(TableState& state) const;
    void place_sprites(TableState& state) const;
    void place_cursors(TableState& state) const;

    formats::Table table_;
    std::vector<Group> groups_;
    int slots_ = 0;
    std::int32_t last_frame_ = 0;
};

} // namespace phasewright::runtime
