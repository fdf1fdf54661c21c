#include "editor/ui/paint/paint_interface.h"

#include "editor/ui/paint/brush_view.h"
#include "editor/ui/paint/layers_panel.h"
#include "editor/ui/paint/link_overlay.h"
#include "editor/ui/paint/replace_dialog.h"
#include "editor/ui/paint/select_view.h"
#include "editor/ui/paint/shape_dialogs.h"
#include "editor/ui/paint/stair_overlay.h"
#include "editor/ui/paint/thing_view.h"
#include "editor/ui/paint/type_view.h"
#include "editor/ui/paint/zone_view.h"

namespace phasewright::ui {

struct PaintInterface::Parts {
    Parts(Shell& window, session::Editor& wired) : shell(window), editor(wired) {
        add_type_view(shell, editor.typing);
    }

    Shell& shell;
    session::Editor& editor;
    BrushView brush{shell, editor.painting};
    SelectView selection{shell, editor.selecting, editor.painting};
    StairOverlay stairs{shell};
    LinkOverlay links{shell};
    ThingView things{shell, editor.things, editor.painting, editor.scripts};
    ZoneView zones{shell, editor.zones};
    LayersPanel layers{shell};
    ShapeDialogs shape{shell};
    ReplaceDialog replace{shell, editor.painting};
};

PaintInterface::PaintInterface(Shell& shell, session::Editor& editor)
    : parts_(std::make_unique<Parts>(shell, editor)) {}

PaintInterface::~PaintInterface() = default;

} // namespace phasewright::ui
