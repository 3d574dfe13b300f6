/* A puzzle number: all that is needed to make a generated board again. See core/generator.h. */
#pragma once

#include "core/board.h"
#include "core/kind.h"

typedef struct
{
  const PzKind *kind;
  char *settings; /* owned; as the kind's generator spells them */
  guint32 seed;
  guint version; /* of the generator, from 1 to PZ_GENERATOR_VERSION */
} PzNumber;

/* A new "A10x10PMR20-7-v2". */
char *pz_number_spell (const PzNumber *number);

/* Finds the puzzle number in @text as people paste it: in any letter case, with typeset dashes, in
 * quotes or in a sentence. Fails with PZ_ERROR_INVALID, also for a later generator version. */
gboolean pz_number_parse (const char *text, PzNumber *number, GError **error);

/* A new copy of the number in the "generator" member of @board, or NULL. */
char *pz_number_of_board (const PzBoard *board);

void pz_number_clear (PzNumber *number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzNumber, pz_number_clear)
