/* Something to show on a board: a second answer, a step of the solve path, the preview of a fix. */
#pragma once

#include "core/note.h"
#include "core/puzzle.h"

typedef enum
{
  PZ_TONE_NEUTRAL,
  PZ_TONE_GOOD,
  PZ_TONE_WARNING,
  PZ_TONE_ERROR,
} PzTone;

/* Reference-counted, and constant once shared. It owns its members, and each may be NULL. */
typedef struct PzOverlay
{
  char *caption;
  PzTone tone;               /* of @cells and @tiles */
  PzPuzzle *puzzle;          /* shown in place of the board's own */
  PzGrid *answer;            /* the grid, filled in wholly or partly */
  GArray *cells;             /* PzCell: what to look at */
  GArray *reasons;           /* PzCell: what explains it, marked more quietly */
  GArray *shaded;            /* PzCell: what is still open */
  GArray *tiles;             /* PzToken: faces to mark in the tray */
  GArray *notes;             /* PzNote */
  struct PzOverlay *beneath; /* whose marks show too, where this one has none */
} PzOverlay;

/* Copies @caption and references @answer and @cells; each may be NULL. */
PzOverlay *pz_overlay_new (const char *caption, PzTone tone, const PzGrid *answer, GArray *cells);

/* The same for a single @cell. */
PzOverlay *pz_overlay_new_at (const char *caption, PzTone tone, const PzGrid *answer, PzCell cell);

/* A new overlay that shows @top over @beneath: the marks of both, and the caption, puzzle and
 * answer of @top where it has them. Either may be NULL, and so is the result if both are. */
PzOverlay *pz_overlay_compose (const PzOverlay *top, const PzOverlay *beneath);

PzOverlay *pz_overlay_ref (const PzOverlay *overlay);
void pz_overlay_unref (PzOverlay *overlay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzOverlay, pz_overlay_unref)
