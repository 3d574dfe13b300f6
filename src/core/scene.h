/* A picture as data. A kind says what each cell shows, and render/ says how that looks. */
#pragma once

#include "core/overlay.h"

#define PZ_SCENE_LABEL_SIZE 8
#define PZ_FULL_LIGHT 5

typedef enum
{
  PZ_BACKGROUND_NONE,
  PZ_BACKGROUND_VACANT, /* no cell, but a designer may put one here */
  PZ_BACKGROUND_FLOOR,  /* open to light */
  PZ_BACKGROUND_WALL,
  PZ_BACKGROUND_GIVEN, /* a number that is printed on the board */
  PZ_BACKGROUND_SIGN,  /* a printed sign, quieter than a number */
  PZ_BACKGROUND_SLOT,  /* where a tile belongs; its label is faint */
  PZ_BACKGROUND_TILE,
  PZ_BACKGROUND_DECOY,
  PZ_N_BACKGROUNDS,
} PzBackground;

typedef enum
{
  PZ_PIECE_NONE,
  PZ_PIECE_BULB,
  PZ_PIECE_DOT, /* the cell is ruled out */
} PzPiece;

/* How a clue or a piece fares among the others. */
typedef enum
{
  PZ_CELL_STATUS_OPEN,
  PZ_CELL_STATUS_MET,
  PZ_CELL_STATUS_BROKEN,
} PzCellStatus;

typedef enum
{
  PZ_MARK_NONE,
  PZ_MARK_REASON,
  PZ_MARK_SUBJECT,
} PzMark;

/* All that decides the look of a cell or a tile. It is bytes alone, with the label padded by zeros,
 * so that memcmp() tells whether two look alike. */
typedef struct
{
  guint8 background; /* PzBackground */
  guint8 light;      /* 0 in the dark, PZ_FULL_LIGHT at a bulb */
  guint8 piece;      /* PzPiece */
  guint8 status;     /* PzCellStatus */
  guint8 mark;       /* PzMark */
  guint8 tone;       /* PzTone, of the mark */
  guint8 shaded;
  guint8 facts; /* PzFacts */
  char label[PZ_SCENE_LABEL_SIZE];
  PzNoteText notes[PZ_NOTE_SLOTS];
} PzSceneCell;

typedef struct
{
  PzToken face;
  PzSceneCell scene_cell;
} PzSceneTile;

/* It owns its members. */
typedef struct PzScene
{
  guint width;
  guint height;
  gboolean framed; /* whether the cells lie on a backing, rather than loose on the backdrop */
  char *banner;    /* the boss rule; may be NULL */
  char *note;      /* other rules that a player must be told; may be NULL */
  char *legend;    /* lines of further rules, for a player who has only the picture; may be NULL */
  GArray *tray;    /* PzSceneTile; NULL where there is no tray */
  PzSceneCell cells[];
} PzScene;

/* A scene of @grid's size with nothing in it. */
PzScene *pz_scene_new (const PzGrid *grid);
void pz_scene_free (PzScene *scene);

/* Whether the boards look alike, whatever lies around them. */
gboolean pz_scene_same_cells (const PzScene *a, const PzScene *b);

/* Adds the marks and shading of @overlay, which may be NULL, to the cells and the tray. */
void pz_scene_mark (PzScene *scene, const PzOverlay *overlay);

/* The puzzle that is on show: the overlay's, if there is one and it has its own. */
const PzPuzzle *pz_scene_subject (const PzPuzzle *puzzle, const PzOverlay *overlay);

/* A new, translated description of what @scene_cell shows, for those who cannot see it. */
char *pz_scene_cell_describe (const PzSceneCell *scene_cell);

/* The same for the facts that a layer shows there; borrowed, and NULL if there are none. */
const char *pz_scene_cell_describe_facts (const PzSceneCell *scene_cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzScene, pz_scene_free)
