#include "editor/web/page_game.h"

#include "editor/storage/backup/fields.h"
#include "formats/core/export_files.h"
#include "runtime/scripts/scripts.h"

namespace phasewright::web {

Result<PageGame> read_page_game(std::string_view packed) {
    const std::vector<std::string_view> fields = storage::split_fields(packed);
    if (fields.size() % 2 == 0) {
        return fail("the game in this page is damaged; ask for the file again");
    }
    std::vector<formats::ExportFile> files;
    for (std::size_t i = 1; i < fields.size(); i += 2) {
        files.push_back({std::string(fields[i]), std::string(fields[i + 1])});
    }
    Result<runtime::Game> game =
        formats::read_export(std::move(files)).and_then(scripts::make_game);
    if (!game) {
        return fail(game.error());
    }
    return pipeline::read_look_file(fields.front(), game->exported)
        .map([&](pipeline::LookFile drawn) {
            return PageGame{std::make_shared<const runtime::Game>(std::move(*game)),
                            std::move(drawn)};
        });
}

Result<ReplayedRun> play_replay(const session::SharedGame& game, std::string_view text) {
    const Result<formats::Replay> replay = formats::read_replay(text, "replay");
    if (!replay) {
        return fail(replay.error());
    }
    return runtime::start_of(*game, *replay).map([&](const runtime::Start& start) {
        session::Run run(game, start, runtime::inputs_of(*replay));
        run.seek(run.length());
        return ReplayedRun{std::move(run), runtime::first_difference(*game, *replay)};
    });
}

} // namespace phasewright::web
