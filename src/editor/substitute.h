/* Evens out a curve, with generated boards. */
#pragma once

#include "core/curve.h"
#include "core/parallel.h"
#include "editor/document.h"

/* What is to be made. It is constant, so a worker may have it. */
typedef struct PzSubstitution PzSubstitution;

/* Asks for a board in place of each of the @chosen, as hard as the curve wants it there. With
 * @between, it asks for one after the first of them, half-way to the next board of its series. */
PzSubstitution *pz_substitution_new (const PzCurve *curve, const GArray *chosen, gboolean between,
                                     guint32 seed, GError **error);
void pz_substitution_free (PzSubstitution *self);

/* Blocks, and returns a new array of PzBoard. */
GPtrArray *pz_substitution_run (const PzSubstitution *self, const PzParallelOptions *parallel,
                                GError **error);

/* Puts those @boards in, as one step. A board that was edited in the meantime is left alone. */
gboolean pz_substitution_apply (const PzSubstitution *self, const GPtrArray *boards,
                                PzDocument *document, GError **error);
