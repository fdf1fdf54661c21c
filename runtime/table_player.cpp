#include "runtime/table_player.h"

#include <algorithm>
#include <limits>

namespace phasewright::runtime {
namespace {

using formats::Op;
using formats::Row;

/// Where a frame falls in a period's cycle.
std::int32_t beat_of(std::int32_t frame, std::int32_t period) {
    return period > 0 ? frame % period : frame;
}

/// The last frame up to `frame` on which a row fired; negative if it has not yet.
std::int32_t last_firing(const Row& row, std::int32_t frame) {
    if (row.frame > frame) {
        return -1;
    }
    return row.period > 0 ? frame - (frame - row.frame) % row.period : row.frame;
}

/// Wraps around, since nothing keeps a table from outside within range.
std::int32_t moved(std::int32_t position, std::int32_t velocity, std::int32_t frames) {
    return static_cast<std::int32_t>(position + std::int64_t{velocity} * frames);
}

void apply_row(const Row& row, std::int32_t frame, Sprite& sprite) {
    if (row.op == Op::spawn) {
        sprite = {true, row.wave, frame, row.x, row.y, row.vx, row.vy};
    } else if (row.op == Op::turn && sprite.live) {
        sprite = {true, sprite.wave, sprite.born, row.x, row.y, row.vx, row.vy};
    } else if (row.op == Op::remove) {
        sprite = {};
    }
}

} // namespace

TablePlayer::TablePlayer(formats::Table table) : table_(std::move(table)) {
    for (std::int32_t i = 0; i < std::ssize(table_.rows); ++i) {
        const Row& row = table_.rows[i];
        if (groups_.empty() || groups_.back().period != row.period) {
            groups_.push_back({row.period, i, i});
        }
        ++groups_.back().end;
        slots_ = std::max(slots_, row.sprite + 1);
        last_frame_ = std::max(last_frame_, row.frame);
    }
}

std::vector<std::int32_t> TablePlayer::periods() const {
    std::vector<std::int32_t> periods;
    for (const Group& group : groups_) {
        if (group.period > 0) {
            periods.push_back(group.period);
        }
    }
    return periods;
}

TableState TablePlayer::at(std::int32_t frame) const {
    TableState state;
    seek(state, frame);
    return state;
}

void TablePlayer::seek(TableState& state, std::int32_t frame) const {
    rewind(state);
    if (frame == 0) {
        fire_rows(state);
        return;
    }
    state.frame = frame;
    place_sprites(state);
    place_cursors(state);
}

void TablePlayer::advance(TableState& state) const {
    if (state.frame == std::numeric_limits<std::int32_t>::max()) {
        return;
    }
    for (Sprite& sprite : state.sprites) {
        sprite.x = moved(sprite.x, sprite.vx, 1);
        sprite.y = moved(sprite.y, sprite.vy, 1);
    }
    ++state.frame;
    fire_rows(state);
}

void TablePlayer::rewind(TableState& state) const {
    state.frame = 0;
    state.sprites.assign(slots_, {});
    state.cursors.clear();
    for (const Group& group : groups_) {
        state.cursors.push_back({group.begin, group.begin});
    }
}

void TablePlayer::fire_rows(TableState& state) const {
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        const Group& group = groups_[i];
        TableState::Cursor& cursor = state.cursors[i];
        const std::int32_t beat = beat_of(state.frame, group.period);
        cursor.first = beat == 0 ? group.begin : cursor.next;
        for (cursor.next = cursor.first; cursor.next < group.end; ++cursor.next) {
            const Row& row = table_.rows[cursor.next];
            if (beat_of(row.frame, group.period) != beat) {
                break;
            }
            if (row.frame <= state.frame) {
                apply_row(row, state.frame, state.sprites[row.sprite]);
            }
        }
    }
}

// Every row says where its sprite is, so a slot depends on two rows only: its last spawn or remove,
// and the last turn after that. Of rows on one frame, the later in the table fires later.
void TablePlayer::place_sprites(TableState& state) const {
    using Firing = std::pair<std::int32_t, const Row*>;
    struct LastRows {
        Firing life{-1, nullptr};
        Firing turn{-1, nullptr};
    };
    std::vector<LastRows> slots(slots_);
    for (const Row& row : table_.rows) {
        const std::int32_t frame = last_firing(row, state.frame);
        Firing& last = row.op == Op::turn ? slots[row.sprite].turn : slots[row.sprite].life;
        if (row.op != Op::event && frame >= 0 && frame >= last.first) {
            last = {frame, &row};
        }
    }
    for (int slot = 0; slot < slots_; ++slot) {
        const auto& [life, turn] = slots[slot];
        if (life.second == nullptr) {
            continue;
        }
        Sprite& sprite = state.sprites[slot];
        const Firing& latest = std::max(life, turn);
        apply_row(*life.second, life.first, sprite);
        apply_row(*latest.second, latest.first, sprite);
        sprite.x = moved(sprite.x, sprite.vx, state.frame - latest.first);
        sprite.y = moved(sprite.y, sprite.vy, state.frame - latest.first);
    }
}

void TablePlayer::place_cursors(TableState& state) const {
    const auto rows = table_.rows.begin();
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        const Group& group = groups_[i];
        const auto first_past = [&](std::int32_t beat) {
            const auto past =
                std::partition_point(rows + group.begin, rows + group.end, [&](const Row& row) {
                    return beat_of(row.frame, row.period) <= beat;
                });
            return static_cast<std::int32_t>(past - rows);
        };
        const std::int32_t beat = beat_of(state.frame, group.period);
        state.cursors[i] = {first_past(beat - 1), first_past(beat)};
    }
}

} // namespace phasewright::runtime
