/* The actions that work on a board of any kind: the clipboard, its shape, the zoom and play. */
#pragma once

#include "editor/editor.h"
#include "gui/board/canvas.h"

#define PZ_TYPE_COMMANDS (pz_commands_get_type ())
G_DECLARE_FINAL_TYPE (PzCommands, pz_commands, PZ, COMMANDS, GSimpleActionGroup)

/* It takes its own reference to @editor. @canvas must be alive whenever an action is activated. */
PzCommands *pz_commands_new (PzEditor *editor, PzCanvas *canvas);
