#include "editor/substitute.h"

#include <glib/gi18n.h>

#include "batch/similar.h"
#include "core/error.h"
#include "editor/selection.h"

struct PzSubstitution
{
  PzCurve *curve;
  GArray *places;
  guint neighbour; /* of the one place, to insert a board between them; else that place itself */
  guint32 seed;
};

static guint
place_at (const PzSubstitution *self, guint index)
{
  return g_array_index (self->places, guint, index);
}

static gboolean
inserts (const PzSubstitution *self)
{
  return self->neighbour != place_at (self, 0);
}

/* The nearest rated board of the same series in the direction of @step, else @place. */
static guint
find_neighbour (const PzCurve *curve, guint place, int step)
{
  for (guint at = place + step; at < pz_pack_size (curve->pack); at += step)
    if (curve->points[at].series == curve->points[place].series
        && pz_curve_point_is_rated (&curve->points[at]))
      return at;
  return place;
}

PzSubstitution *
pz_substitution_new (const PzCurve *curve, const GArray *chosen, gboolean between, guint32 seed,
                     GError **error)
{
  const guint first = g_array_index (chosen, guint, 0);
  const guint neighbour = between ? find_neighbour (curve, first, 1) : first;
  PzSubstitution *self;

  if (between && (neighbour == first || !pz_curve_point_is_rated (&curve->points[first])))
    {
      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID,
                           _ ("Select the first of two approved boards of one kind and goal"));
      return NULL;
    }
  self = g_new (PzSubstitution, 1);
  *self = (PzSubstitution){ pz_curve_ref (curve), g_array_new (FALSE, FALSE, sizeof (guint)),
                            neighbour, seed };
  g_array_append_vals (self->places, chosen->data, between ? 1 : chosen->len);
  return self;
}

void
pz_substitution_free (PzSubstitution *self)
{
  pz_curve_unref (self->curve);
  g_array_unref (self->places);
  g_free (self);
}

static PzLikeness
span (const PzCurve *curve, guint a, guint b, double challenge)
{
  const gboolean rises = curve->points[a].rating.challenge <= curve->points[b].rating.challenge;
  const guint easier = rises ? a : b;
  const guint harder = rises ? b : a;

  return (PzLikeness){ pz_pack_board (curve->pack, easier)->puzzle,
                       curve->points[easier].rating.grade,
                       pz_pack_board (curve->pack, harder)->puzzle,
                       curve->points[harder].rating.grade, challenge };
}

static PzLikeness
half_way (const PzCurve *curve, guint a, guint b)
{
  return span (curve, a, b,
               (curve->points[a].rating.challenge + curve->points[b].rating.challenge) / 2);
}

/* A board that is off the curve, or has no place on it, is no model: its neighbours are. */
static PzLikeness
find_likeness (const PzSubstitution *self, guint place)
{
  const PzCurve *curve = self->curve;
  const PzCurvePoint *point = &curve->points[place];
  const guint before = find_neighbour (curve, place, -1);
  const guint after = find_neighbour (curve, place, 1);

  if (inserts (self))
    return half_way (curve, place, self->neighbour);
  if (point->rating.grade == PZ_GRADE_NONE)
    return half_way (curve, before != place ? before : after, after != place ? after : before);
  if (point->shape == PZ_CURVE_SMOOTH)
    return span (curve, place, place, point->fitting);
  return span (curve, before, point->shape == PZ_CURVE_EASY_BOSS ? before : after, point->fitting);
}

GPtrArray *
pz_substitution_run (const PzSubstitution *self, const PzParallelOptions *parallel, GError **error)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_board_unref);
  g_autoptr (PzPack) taken = pz_pack_copy (self->curve->pack);

  for (guint i = 0; i < self->places->len; i++)
    {
      const PzLikeness likeness = find_likeness (self, place_at (self, i));
      PzBoard *board = pz_similar_generate (&likeness, taken, self->seed, parallel, error);

      if (board == NULL)
        return NULL;
      g_ptr_array_add (boards, board);
      pz_pack_add (taken, board);
    }
  return g_steal_pointer (&boards);
}

gboolean
pz_substitution_apply (const PzSubstitution *self, const GPtrArray *boards, PzDocument *document,
                       GError **error)
{
  g_autoptr (GHashTable) replacements =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pz_board_unref);
  guint place;

  if (inserts (self))
    {
      if (g_ptr_array_find (pz_document_get_pack (document)->boards,
                            pz_pack_board (self->curve->pack, place_at (self, 0)), &place))
        pz_document_select (document, place);
      return pz_selection_insert (document, boards, TRUE, error);
    }

  for (guint i = 0; i < boards->len; i++)
    {
      const PzBoard *old = pz_pack_board (self->curve->pack, place_at (self, i));

      g_hash_table_insert (replacements, (gpointer) old,
                           pz_similar_take_over (old, g_ptr_array_index (boards, i)));
    }
  pz_selection_replace (document, replacements);
  return TRUE;
}
