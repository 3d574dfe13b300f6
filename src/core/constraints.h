/* What a designer asks of the assistants and of Fix. They never change a board's verdict. Numbers
 * and operators are limited by a puzzle's own rules, and so are not here. */
#pragma once

#include "core/pack.h"
#include "core/path.h"

/* Bit N is set where a clue may be the digit N. */
typedef guint PzClueSet;

#define PZ_GREATEST_CLUE 4
#define PZ_ALL_CLUES ((PzClueSet) (1U << (PZ_GREATEST_CLUE + 1)) - 1)

/* Reads "0,1,2" or "012". */
gboolean pz_clue_set_parse (const char *text, PzClueSet *clues, GError **error);

/* A new "0,1,2". */
char *pz_clue_set_spell (PzClueSet clues);

static inline gboolean
pz_clue_set_has (PzClueSet clues, guint digit)
{
  return (clues >> digit) & 1;
}

/* In any letter case; PZ_GRADE_NONE for any other name. */
PzGrade pz_grade_named (const char *name);

/* It owns @locked. */
typedef struct PzConstraints
{
  PzClueSet clues;
  const char *symmetry;       /* interned, as the kind names it; NULL for none */
  PzGrade grade;              /* PZ_GRADE_NONE for any */
  const PzTechnique *teaches; /* the board's own lesson; may be NULL */
  gboolean fresh;             /* whether an assistant may replace what is placed */
  GArray *locked;             /* PzCell, in reading order; NULL for none */
  PzGrade former_grade; /* no constraint, but what Fix likes to keep; PZ_GRADE_NONE if unknown */
} PzConstraints;

#define PZ_NO_CONSTRAINTS (&(const PzConstraints){ .clues = PZ_ALL_CLUES })

/* Those that @board stores, and where it is silent the house rules of @pack. Either may be NULL. */
PzConstraints pz_constraints_read (const PzBoard *board, const PzPack *pack);
void pz_constraints_clear (PzConstraints *constraints);

/* Stores, in a board that is not shared yet, what differs from what would be read without it. The
 * lesson is not stored. @pack may be NULL. */
void pz_constraints_store (const PzConstraints *own, PzBoard *board, const PzPack *pack);

gboolean pz_constraints_equal (const PzConstraints *a, const PzConstraints *b);
gboolean pz_constraints_is_locked (const PzConstraints *constraints, PzCell cell);

/* Whether each locked cell of @before has the same token in @after. */
gboolean pz_constraints_keep_locks (const PzConstraints *constraints, const PzGrid *before,
                                    const PzGrid *after);

/* How far @path is from teaching @lesson, which may be NULL, and nothing later; 0 if it does. */
guint pz_path_distance_from_lesson (const PzPath *path, const PzTechnique *lesson);

/* The same for the grade and the lesson that are chosen. */
guint pz_constraints_distance (const PzConstraints *constraints, const PzPath *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzConstraints, pz_constraints_clear)
