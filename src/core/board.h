/* A puzzle with its name and its place in a game. */
#pragma once

#include "core/member.h"
#include "core/puzzle.h"

typedef enum
{
  PZ_ROLE_LEVEL,
  PZ_ROLE_TUTORIAL,
  PZ_ROLE_BOSS,
  PZ_N_ROLES,
} PzRole;

/* Reference-counted. Whoever makes or copies a board may fill it in; once shared it never changes.
 * It owns its members, and all but @puzzle may be NULL. */
typedef struct
{
  PzPuzzle *puzzle;
  char *id;
  char *title;
  char *author;
  char *notes;
  char *teaches; /* the name of a technique */
  PzRole role;
  gboolean draft;
  gboolean id_is_assigned;    /* the file that it came from gave it none */
  gboolean states_no_rules;   /* nor did that file, so it has the defaults */
  guint effort;               /* 1 to PZ_MAX_EFFORT */
  const char *import_warning; /* why the source may be misread; interned, and never saved */
  GPtrArray *members;         /* PzMember: the unknown ones, and those that an export derives */
  guint saved_size;           /* private to formats/pack-size.c; 0 until it is measured */
} PzBoard;

/* It takes its own reference to @puzzle. */
PzBoard *pz_board_new (const PzPuzzle *puzzle);
PzBoard *pz_board_copy (const PzBoard *board);

/* A copy of @board around an edited puzzle, without what was derived from the old one. */
PzBoard *pz_board_with_puzzle (const PzBoard *board, const PzPuzzle *puzzle);

PzBoard *pz_board_ref (const PzBoard *board);
void pz_board_unref (PzBoard *board);

/* What to call the board: its title, else its id, else "". */
const char *pz_board_name (const PzBoard *board);

/* A rough guess at how long a check takes, to compare with another board's. */
guint pz_board_weight (const PzBoard *board);

/* The names are as in JSON, and end with NULL; the title is translated. */
extern const char *const pz_role_names[];
const char *pz_role_title (PzRole role);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzBoard, pz_board_unref)
