/* Something to show on a board: a second answer, a step of the solve path, the preview of a fix. */
#pragma once

#include "core/puzzle.h"

typedef enum
{
  PZ_TONE_NEUTRAL,
  PZ_TONE_GOOD,
  PZ_TONE_WARNING,
  PZ_TONE_ERROR,
} PzTone;

/* Reference-counted, and constant once shared. It owns its members, and each may be NULL. */
typedef struct
{
  char *caption;
  PzTone tone;      /* of @cells and @tiles */
  PzPuzzle *puzzle; /* shown in place of the board's own */
  PzGrid *answer;   /* the grid, filled in wholly or partly */
  GArray *cells;    /* PzCell: what to look at */
  GArray *reasons;  /* PzCell: what explains it, marked more quietly */
  GArray *shaded;   /* PzCell: what is still open */
  GArray *tiles;    /* PzToken: faces to mark in the tray */
} PzOverlay;

/* Copies @caption and references @answer and @cells; each may be NULL. */
PzOverlay *pz_overlay_new (const char *caption, PzTone tone, const PzGrid *answer, GArray *cells);

PzOverlay *pz_overlay_ref (const PzOverlay *overlay);
void pz_overlay_unref (PzOverlay *overlay);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzOverlay, pz_overlay_unref)
