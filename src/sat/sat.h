/* An incremental SAT solver whose work is counted in conflicts. */
#pragma once

#include <gio/gio.h>

/* A variable, from 1, or its negation. */
typedef int PzLiteral;

/* Every solver starts with one variable, which is true. */
#define PZ_SAT_TRUE ((PzLiteral) 1)
#define PZ_SAT_FALSE (-PZ_SAT_TRUE)

typedef enum
{
  PZ_SAT_UNKNOWN, /* out of conflicts, or cancelled */
  PZ_SAT_SATISFIED,
  PZ_SAT_REFUTED,
} PzSatAnswer;

/* For one thread at a time. Until it learns better, it tries the oldest variables first, as true.
 * Which model it finds depends on CaDiCaL's version. */
typedef struct PzSat PzSat;

/* @cancellable may be NULL, and must outlive the solver. */
PzSat *pz_sat_new (GCancellable *cancellable);
void pz_sat_free (PzSat *sat);

PzLiteral pz_sat_new_variable (PzSat *sat);

/* A new, empty array of PzLiteral. */
GArray *pz_literals_new (void);
void pz_literals_add (GArray *literals, PzLiteral literal);

void pz_sat_add_clause (PzSat *sat, const PzLiteral *literals, guint count);

/* Requires that one of the literals that follow is true. */
#define pz_sat_add_any(sat, ...)                              \
  pz_sat_add_clause (sat, (const PzLiteral[]){ __VA_ARGS__ }, \
                     sizeof ((const PzLiteral[]){ __VA_ARGS__ }) / sizeof (PzLiteral))

/* Holds for the next pz_sat_solve() only. */
void pz_sat_assume (PzSat *sat, PzLiteral literal);

/* Searches until it knows or has used up @conflicts, from which it takes what it used, and always
 * at least one. */
PzSatAnswer pz_sat_solve (PzSat *sat, gint64 *conflicts);

/* Straight after PZ_SAT_SATISFIED: whether the model makes @literal true. */
gboolean pz_sat_holds (const PzSat *sat, PzLiteral literal);

/* Straight after PZ_SAT_REFUTED: whether the refutation used @assumption. */
gboolean pz_sat_failed (const PzSat *sat, PzLiteral assumption);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzSat, pz_sat_free)
