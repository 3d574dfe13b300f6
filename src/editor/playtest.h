/* Playing the selected board as a player will. It never changes the design. While it lasts, the
 * overlay model shows the judged position, or a hint. An edit, or another board, ends it.
 *
 * Properties: "playing", "can-undo", "can-redo".
 * Signal "changed": play began or ended, or the position changed. */
#pragma once

#include "editor/live-check.h"
#include "editor/overlay-model.h"

#define PZ_TYPE_PLAYTEST (pz_playtest_get_type ())
G_DECLARE_FINAL_TYPE (PzPlaytest, pz_playtest, PZ, PLAYTEST, GObject)

PzPlaytest *pz_playtest_new (PzDocument *document, PzLiveCheck *live_check,
                             PzOverlayModel *overlay_model);

/* Whether the selected board is known to have a solution. */
gboolean pz_playtest_can_start (PzPlaytest *self);

/* Starts from the empty position, also when play has begun already. */
void pz_playtest_start (PzPlaytest *self);
void pz_playtest_stop (PzPlaytest *self);
gboolean pz_playtest_is_playing (PzPlaytest *self);

/* Borrowed; NULL unless playing. The standing is the kind's judgement of the position. */
const PzGrid *pz_playtest_get_position (PzPlaytest *self);
const PzOverlay *pz_playtest_get_standing (PzPlaytest *self);

/* Makes a move, and takes its own reference to @position. */
void pz_playtest_move (PzPlaytest *self, const PzGrid *position);

gboolean pz_playtest_can_undo (PzPlaytest *self);
gboolean pz_playtest_can_redo (PzPlaytest *self);
void pz_playtest_undo (PzPlaytest *self);
void pz_playtest_redo (PzPlaytest *self);

/* Looks for a hint in the background, and shows it until the next move. */
void pz_playtest_hint (PzPlaytest *self);
