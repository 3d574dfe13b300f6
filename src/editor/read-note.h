/* One line on how files were read, where that is worth saying, and what can be done about it. */
#pragma once

#include "batch/input.h"

/* Reference-counted and constant. It owns its members. */
typedef struct
{
  char *line;
  GPtrArray *files;      /* GFile: those that it speaks of; empty for pasted text */
  char *suggested_rules; /* that would suit them better, as in formats/spelling/rules.h; or NULL */
} PzReadNote;

/* NULL if there is nothing to say. It blocks to try the boards under other rules. */
PzReadNote *pz_read_note_new (const PzInput *input);

/* The same for one file, at once and without suggestions. */
PzReadNote *pz_read_note_new_for_source (const PzSource *source);

PzReadNote *pz_read_note_ref (const PzReadNote *note);
void pz_read_note_unref (PzReadNote *note);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzReadNote, pz_read_note_unref)
