// Turns events into frames until the editor quits. With nothing to do, it sleeps.
#pragma once

#include "editor/app/renderer.h"
#include "editor/app/window.h"
#include "editor/ui/interface.h"

namespace phasewright::app {

void run_main_loop(Window& window, Renderer& renderer, session::Session& session,
                   ui::Interface& interface);

} // namespace phasewright::app
