#include "formats/core/random.h"
#include "formats/core/table_csv.h"
#include "runtime/table_player.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace phasewright::runtime {
namespace {

using formats::Op;
using formats::Row;

/// Sorted as the file format asks, by the reader.
formats::Table random_table(Random& random) {
    formats::Table table{.waves = {"wave"}};
    for (int count = random.between(1, 25); count > 0; --count) {
        table.rows.push_back({.frame = random.below(40),
                              .period = std::array{0, 0, 1, 7, 12}[random.below(5)],
                              .sprite = random.below(4),
                              .op = static_cast<Op>(random.below(4)),
                              .x = random.below(100),
                              .y = random.below(100),
                              .vx = random.between(-5, 5),
                              .vy = random.between(-5, 5)});
    }
    return formats::read_table_csv(formats::write_table_csv(table), "table").value();
}

/// The format's rules with no cursor: every row is looked at on every frame. Counts the events.
int fire_every_due_row(const formats::Table& table, int frame, std::vector<Sprite>& sprites) {
    std::vector<int> events;
    for (const Row& row : table.rows) {
        const int since = frame - row.frame;
        if (since < 0 || (row.period > 0 ? since % row.period : since) != 0) {
            continue;
        }
        Sprite& sprite = sprites[row.sprite];
        if (row.op == Op::spawn || (row.op == Op::turn && sprite.live)) {
            const int born = row.op == Op::spawn ? frame : sprite.born;
            sprite = {true, 0, born, row.x, row.y, row.vx, row.vy};
        } else if (row.op == Op::remove) {
            sprite = {};
        } else if (row.op == Op::event) {
            events.push_back(row.sprite);
        }
    }
    return static_cast<int>(
        std::ranges::count_if(events, [&](int slot) { return sprites[slot].live; }));
}

TEST(TablePlayer, PlayingAndSeekingAgreeWithLookingAtEveryRowOnEveryFrame) {
    Random random{5};
    for (int round = 0; round < 200; ++round) {
        const TablePlayer player(random_table(random));
        std::vector<Sprite> expected(player.slots());
        TableState state = player.at(0);
        for (int frame = 0; frame < 90; ++frame) {
            int events = fire_every_due_row(player.table(), frame, expected);
            player.for_each_event(state, [&](const Row&) { --events; });
            ASSERT_EQ(events, 0) << "round " << round << ", frame " << frame;
            ASSERT_EQ(state.sprites, expected) << "round " << round << ", frame " << frame;
            ASSERT_EQ(player.at(frame), state) << "round " << round << ", frame " << frame;
            player.advance(state);
            for (Sprite& sprite : expected) {
                sprite.x += sprite.vx;
                sprite.y += sprite.vy;
            }
        }
    }
}

TEST(TableFile, ReadsTheSameAsASpreadsheetSavesIt) {
    const std::string clean = "frame,period,sprite,op,x,y,vx,vy,wave,event\n"
                              "1,0,0,spawn,2,3,4,-5,left,\n"
                              "9,0,0,event,2,3,4,-5,left,fire\n";
    const formats::Table expected = formats::read_table_csv(clean, "table").value();
    EXPECT_EQ(formats::write_table_csv(expected), clean);
    for (const char* text : {
             "\xEF\xBB\xBF"
             "Frame;Period;Sprite;Op;X;Y;VX;VY;Wave;Event\r\n"
             "1;0;0;Spawn;2,0;3;4;-5;\"left\"\r\n;;;\r\n9;0;0;event;2;3;4;-5;left;fire",
             "My table\n\nsprite,frame,period,op,x,y,vx,vy,wave,event,note\n"
             "0,9,0,event,2,3,4,-5,left,fire,x\n0,5,0,dance,0,0,0,0,left,,\n"
             "0,1,0,spawn,2,3,4,-5,left,,\n",
         }) {
        EXPECT_EQ(formats::read_table_csv(text, "table"), expected) << text;
    }
}

TEST(TableFile, NamesStayTextWhateverTheyHold) {
    const formats::Table table{{{.op = Op::event, .event = 0}}, {"=1+1, \"ola\"\n"}, {"'-огонь"}};
    const std::string text = formats::write_table_csv(table);
    EXPECT_EQ(text.find("\"=1"), std::string::npos);
    EXPECT_EQ(formats::read_table_csv(text, "table"), table);
}

} // namespace
} // namespace phasewright::runtime
