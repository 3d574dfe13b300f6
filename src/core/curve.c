#include "core/curve.h"

#include <glib/gi18n.h>

#include "core/kind.h"
#include "core/text.h"

/* How far a spike or a dip lies from both its neighbours: twice or half the work. */
#define JUMP PZ_CHALLENGE_DOUBLING

#define NOWHERE G_MAXUINT

typedef struct
{
  const PzKind *kind;
  const char *goal;
} Series;

static guint
find_series (PzCurve *curve, GArray *known, const PzPuzzle *puzzle)
{
  const PzKind *kind = puzzle->kind;
  const Series series = { kind, kind->goal_title != NULL ? kind->goal_title (puzzle) : NULL };

  for (guint i = 0; i < known->len; i++)
    if (g_array_index (known, Series, i).kind == kind
        && g_array_index (known, Series, i).goal == series.goal)
      return i;
  g_array_append_val (known, series);
  g_ptr_array_add (curve->series, g_strjoin (" · ", kind->title, series.goal, NULL));
  return known->len - 1;
}

static PzRole
role_at (const PzCurve *curve, guint place)
{
  return pz_pack_board (curve->pack, place)->role;
}

/* A tutorial is easy on purpose, and a draft is not played. */
static gboolean
sets_the_pace (const PzCurve *curve, guint place, guint series)
{
  return curve->points[place].series == series && pz_curve_point_is_rated (&curve->points[place])
         && role_at (curve, place) != PZ_ROLE_TUTORIAL
         && !pz_pack_board (curve->pack, place)->draft;
}

/* After a boss the curve starts afresh, so it is no neighbour of the level that follows it. */
static void
mark_shape (PzCurve *curve, guint before, guint place, guint after)
{
  PzCurvePoint *point = &curve->points[place];
  const double own = point->rating.challenge;
  const gboolean starts = before == NOWHERE || role_at (curve, before) == PZ_ROLE_BOSS;
  const double left = starts ? own : curve->points[before].rating.challenge;
  const double right = after == NOWHERE ? own : curve->points[after].rating.challenge;

  point->fitting = own;
  if (role_at (curve, place) == PZ_ROLE_BOSS)
    point->shape = own < left ? PZ_CURVE_EASY_BOSS : PZ_CURVE_SMOOTH;
  else if (own - right >= JUMP && (starts || own - left >= JUMP))
    point->shape = PZ_CURVE_SPIKE;
  else if (left - own >= JUMP && (after == NOWHERE || right - own >= JUMP))
    point->shape = PZ_CURVE_DIP;

  if (point->shape == PZ_CURVE_EASY_BOSS)
    point->fitting = left + JUMP / 2;
  else if (point->shape != PZ_CURVE_SMOOTH)
    point->fitting = starts ? right : after == NOWHERE ? left : (left + right) / 2;
}

static void
mark_shapes (PzCurve *curve, guint series)
{
  guint before = NOWHERE;
  guint place = NOWHERE;

  for (guint after = 0; after < pz_pack_size (curve->pack); after++)
    if (sets_the_pace (curve, after, series))
      {
        if (place != NOWHERE)
          mark_shape (curve, before, place, after);
        before = place;
        place = after;
      }
  if (place != NOWHERE)
    mark_shape (curve, before, place, NOWHERE);
}

static const PzTechnique *
lesson_of (const PzBoard *board)
{
  return board->draft || pz_text_is_empty (board->teaches)
             ? NULL
             : pz_technique_find (board->puzzle->kind, board->teaches);
}

static void
mark_untaught (PzCurve *curve)
{
  g_autoptr (GHashTable) first_taught = g_hash_table_new (NULL, NULL);

  for (guint place = pz_pack_size (curve->pack); place-- > 0;)
    g_hash_table_insert (first_taught, (gpointer) lesson_of (pz_pack_board (curve->pack, place)),
                         GUINT_TO_POINTER (place));

  for (guint place = 0; place < pz_pack_size (curve->pack); place++)
    {
      const PzBoard *board = pz_pack_board (curve->pack, place);
      const PzTechnique *techniques = board->puzzle->kind->techniques;
      PzCurvePoint *point = &curve->points[place];

      for (guint i = 0; !board->draft && point->rating.techniques >> i != 0; i++)
        if ((point->rating.techniques >> i) & 1
            && GPOINTER_TO_UINT (g_hash_table_lookup (first_taught, &techniques[i])) > place)
          point->untaught = &techniques[i];
    }
}

PzCurve *
pz_curve_new (const PzPack *pack, PzCurvePoint *points)
{
  g_autoptr (GArray) known = g_array_new (FALSE, FALSE, sizeof (Series));
  PzCurve *curve = g_atomic_rc_box_new (PzCurve);

  *curve = (PzCurve){ pz_pack_ref (pack), points, g_ptr_array_new_with_free_func (g_free) };
  for (guint place = 0; place < pz_pack_size (pack); place++)
    {
      points[place].series = find_series (curve, known, pz_pack_board (pack, place)->puzzle);
      points[place].fitting = points[place].rating.challenge;
    }
  for (guint series = 0; series < known->len; series++)
    mark_shapes (curve, series);
  mark_untaught (curve);
  return curve;
}

PzCurve *
pz_curve_ref (const PzCurve *curve)
{
  return g_atomic_rc_box_acquire ((PzCurve *) curve);
}

static void
clear_curve (gpointer data)
{
  PzCurve *curve = data;

  pz_pack_unref (curve->pack);
  g_free (curve->points);
  g_ptr_array_unref (curve->series);
}

void
pz_curve_unref (PzCurve *curve)
{
  g_atomic_rc_box_release_full (curve, clear_curve);
}

static const struct
{
  const char *label;
  const char *line;
} shape_words[] = {
  [PZ_CURVE_SMOOTH] = { N_ ("Not taught yet") },
  [PZ_CURVE_SPIKE] = { N_ ("Spike"), N_ ("Much harder than its neighbours") },
  [PZ_CURVE_DIP] = { N_ ("Dip"), N_ ("Much easier than its neighbours") },
  [PZ_CURVE_EASY_BOSS] = { N_ ("Easy boss"), N_ ("Easier than the level before it") },
};

const char *
pz_curve_point_label (const PzCurvePoint *point)
{
  return _ (shape_words[point->shape].label);
}

char *
pz_curve_point_describe (const PzCurvePoint *point)
{
  g_autofree char *lesson =
      point->untaught != NULL
          ? g_strdup_printf (_ ("Needs “%s” before its tutorial"), _ (point->untaught->title))
          : NULL;

  return point->shape == PZ_CURVE_SMOOTH
             ? g_steal_pointer (&lesson)
             : g_strjoin (" · ", _ (shape_words[point->shape].line), lesson, NULL);
}

typedef struct
{
  const PzCurve *curve;
  gboolean by_role;
} Order;

static int
compare_places (gconstpointer first, gconstpointer second, gpointer data)
{
  static const int stage[] = { [PZ_ROLE_TUTORIAL] = -1, [PZ_ROLE_LEVEL] = 0, [PZ_ROLE_BOSS] = 1 };
  const Order *order = data;
  const PzCurvePoint *a = &order->curve->points[*(const guint *) first];
  const PzCurvePoint *b = &order->curve->points[*(const guint *) second];
  const PzRole a_role = role_at (order->curve, *(const guint *) first);
  const PzRole b_role = role_at (order->curve, *(const guint *) second);

  if (a->rating.grade == PZ_GRADE_NONE || b->rating.grade == PZ_GRADE_NONE)
    return (a->rating.grade == PZ_GRADE_NONE) - (b->rating.grade == PZ_GRADE_NONE);
  if (a->series != b->series)
    return (int) a->series - (int) b->series;
  if (order->by_role && (a_role != b_role || a_role == PZ_ROLE_TUTORIAL))
    return stage[a_role] - stage[b_role];
  return (a->rating.challenge > b->rating.challenge) - (a->rating.challenge < b->rating.challenge);
}

GArray *
pz_curve_sort (const PzCurve *curve, gboolean by_role)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint place = 0; place < pz_pack_size (curve->pack); place++)
    g_array_append_val (places, place);
  g_array_sort_with_data (places, compare_places, &(Order){ curve, by_role });
  return places;
}
