#include "editor/ui/interface.h"

#include "editor/session/files/dropped_files.h"
#include "editor/ui/analysis/analysis_view.h"
#include "editor/ui/export/export_panel.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/files/level_picker_dialog.h"
#include "editor/ui/files/text_tab.h"
#include "editor/ui/generate/generate_view.h"
#include "editor/ui/legend/palette.h"
#include "editor/ui/legend/tile_inspector.h"
#include "editor/ui/paint/paint_interface.h"
#include "editor/ui/panels/command_palette.h"
#include "editor/ui/panels/history_tab.h"
#include "editor/ui/panels/phases_panel.h"
#include "editor/ui/panels/settings_dialog.h"
#include "editor/ui/panels/shortcuts_dialog.h"
#include "editor/ui/panels/welcome_screen.h"
#include "editor/ui/panels/world_view.h"
#include "editor/ui/play/play_view.h"
#include "editor/ui/play/replays_tab.h"
#include "editor/ui/routes/route_panels.h"
#include "editor/ui/setup/setup_dialog.h"
#include "editor/ui/shell/workspace.h"

namespace phasewright::ui {

/// Each part adds what it draws to the shell when it is constructed.
struct Interface::Parts {
    explicit Parts(session::Editor& wired) : editor(wired) {}

    session::Editor& editor;
    Shell shell{editor.session, editor.toolbox, editor.appearance};
    Workspace workspace{shell};
    PhasesPanel phases{shell, editor.analysis.levels()};
    PicturePicker pictures{shell, editor.legend};
    Palette palette{shell, editor.painting, editor.legend, editor.scripts};
    TileInspector tile_inspector{shell,    editor.painting, editor.legend,
                                 pictures, editor.scripts,  editor.analysis.problems()};
    PaintInterface paint{shell, editor};
    RoutePanels routes{shell, editor, pictures};
    AnalysisView analysis{shell, editor.analysis};
    GenerateView generate{shell, editor.dungeons, editor.scatterer};
    SettingsDialog settings{shell, editor.legend};
    SetupDialog setup{shell, editor.setup, editor.legend};
    FileDialogs file_dialogs{shell, editor.files, editor.backups};
    LevelPickerDialog level_picker{shell, editor.level_picker};
    TextTab text{shell, editor.files, editor.text};
    ExportPanel exports{shell, editor.exporting};
    HistoryTab history{shell};
    CommandPalette commands{shell};
    ShortcutsDialog shortcuts{shell};
    PlayView play{shell, editor.play};
    ReplaysTab replays{shell, editor.replays};
    WorldView world{shell};
    WelcomeScreen welcome{shell, editor.welcome, editor.files};
};

Interface::Interface(session::Editor& editor) : parts_(std::make_unique<Parts>(editor)) {}

Interface::~Interface() = default;

void Interface::draw(const FrameInput& input) {
    session::Editor& editor = parts_->editor;
    for (const std::filesystem::path& file : input.dropped) {
        take_dropped_file(editor, file);
    }
    parts_->shell.input = input;
    parts_->workspace.draw(input);
}

} // namespace phasewright::ui
