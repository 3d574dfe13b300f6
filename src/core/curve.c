#include "core/curve.h"

#include <glib/gi18n.h>

#include "core/kind.h"
#include "core/text.h"

/* How far a spike or a dip lies from both its neighbours: twice or half the work. */
#define JUMP PZ_CHALLENGE_DOUBLING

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
shapes_the_curve (const PzCurve *curve, guint place, guint series)
{
  return curve->points[place].series == series && pz_curve_point_is_rated (&curve->points[place])
         && role_at (curve, place) != PZ_ROLE_TUTORIAL
         && !pz_pack_board (curve->pack, place)->draft;
}

static double
challenge_at (const PzCurve *curve, const GArray *places, guint index)
{
  return curve->points[g_array_index (places, guint, index)].rating.challenge;
}

/* Whether the board at @index has two neighbours, and lies far above both for a @sign of 1, or far
 * below them for -1. */
static gboolean
stands_out (const PzCurve *curve, const GArray *run, guint index, int sign)
{
  const double own = challenge_at (curve, run, index);

  return index > 0 && index + 1 < run->len
         && sign * (own - challenge_at (curve, run, index - 1)) >= JUMP
         && sign * (own - challenge_at (curve, run, index + 1)) >= JUMP;
}

/* A board at an end is not blamed for a neighbour that stands out. */
static void
mark_shape (PzCurve *curve, const GArray *run, guint index)
{
  const guint place = g_array_index (run, guint, index);
  const guint last = run->len - 1;
  PzCurvePoint *point = &curve->points[place];
  const double own = point->rating.challenge;
  const double left = challenge_at (curve, run, index > 0 ? index - 1 : MIN (1, last));
  const double right = index < last ? challenge_at (curve, run, index + 1) : left;

  if (role_at (curve, place) == PZ_ROLE_BOSS)
    point->shape = own < left ? PZ_CURVE_EASY_BOSS : PZ_CURVE_SMOOTH;
  else if (index == 0 ? own - right >= JUMP && !stands_out (curve, run, 1, -1)
                      : stands_out (curve, run, index, 1))
    point->shape = PZ_CURVE_SPIKE;
  else if (index == last && index > 1 ? left - own >= JUMP && !stands_out (curve, run, index - 1, 1)
                                      : stands_out (curve, run, index, -1))
    point->shape = PZ_CURVE_DIP;

  if (point->shape != PZ_CURVE_SMOOTH)
    point->fitting = point->shape == PZ_CURVE_EASY_BOSS ? left + JUMP / 2 : (left + right) / 2;
}

static void
mark_run (PzCurve *curve, GArray *run)
{
  for (guint index = 0; index < run->len; index++)
    mark_shape (curve, run, index);
  g_array_set_size (run, 0);
}

/* A run of boards ends with a boss, after which the curve starts afresh. */
static void
mark_shapes (PzCurve *curve, guint series)
{
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint place = 0; place < pz_pack_size (curve->pack); place++)
    if (shapes_the_curve (curve, place, series))
      {
        g_array_append_val (run, place);
        if (role_at (curve, place) == PZ_ROLE_BOSS)
          mark_run (curve, run);
      }
  mark_run (curve, run);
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
