#include "tests/runtime/text_game.h"

#include <gtest/gtest.h>

// The address sanitizer looks these names up, and calls the first for every allocation.
// NOLINTBEGIN(readability-identifier-naming)
namespace {
int heap_allocations = 0;
} // namespace

extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
    ++heap_allocations;
}

/// The search for leaks traces the process, which many containers forbid.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0";
}
// NOLINTEND(readability-identifier-naming)

namespace phasewright::runtime {
namespace {

using namespace testing;

TEST(Step, AllocatesNothingInAnyMode) {
    for (const Mode mode : {Mode::explore, Mode::snake, Mode::shooter}) {
        formats::ExportedGame exported = text_game(mode, {{"@*.>", "...."}, {"<.*E", "...."}});
        add_table(exported.phases[0],
                  {{.y = 99}, {.frame = 5, .op = formats::Op::event, .event = 0}});
        add_table(exported.phases[1], {{.period = 9, .sprite = 40, .y = 99}});
        const int before_loading = heap_allocations;
        const Game game = loaded(exported);
        const std::vector<Input> inputs = inputs_from("RRRFRRR");
        State state = begin(game);
        const int before_playing = heap_allocations;
        for (const Input input : inputs) {
            step(game, state, input);
        }
        EXPECT_EQ(heap_allocations, before_playing) << word_for(mode);
        EXPECT_GT(before_playing, before_loading) << "allocations are not being counted";
        EXPECT_GT(state.phase + state.score, 0);
    }
}

} // namespace
} // namespace phasewright::runtime
