/* A pack's difficulty curve: each board's challenge in the order of play, and where that order will
 * trouble a player. */
#pragma once

#include "core/pack.h"
#include "core/path.h"

typedef enum
{
  PZ_CURVE_SMOOTH,
  PZ_CURVE_SPIKE,
  PZ_CURVE_DIP,
  PZ_CURVE_EASY_BOSS,
} PzCurveShape;

typedef struct
{
  PzRating rating;
  gboolean rejected;
  guint series; /* the boards of one kind and goal, whose challenges compare */
  PzCurveShape shape;
  double fitting;              /* a challenge that would make the shape smooth */
  const PzTechnique *untaught; /* needed here, and taught by a later tutorial; or NULL */
} PzCurvePoint;

/* Reference-counted, and constant. It owns its members. */
typedef struct
{
  PzPack *pack;
  PzCurvePoint *points; /* one for each board */
  GPtrArray *series;    /* their translated names */
} PzCurve;

/* Takes @points, in which only the ratings and rejections are filled in. */
PzCurve *pz_curve_new (const PzPack *pack, PzCurvePoint *points);
PzCurve *pz_curve_ref (const PzCurve *curve);
void pz_curve_unref (PzCurve *curve);

/* Whether the line runs through @point. */
static inline gboolean
pz_curve_point_is_rated (const PzCurvePoint *point)
{
  return point->rating.grade != PZ_GRADE_NONE && !point->rejected;
}

static inline gboolean
pz_curve_point_is_marked (const PzCurvePoint *point)
{
  return point->shape != PZ_CURVE_SMOOTH || point->untaught != NULL;
}

/* A translated word or two for a marked @point, and a new line that says it in full. */
const char *pz_curve_point_label (const PzCurvePoint *point);
char *pz_curve_point_describe (const PzCurvePoint *point);

/* A new array of guint: the places of the boards from easy to hard, each series by itself and the
 * unrated last. With @by_role, a series starts with its tutorials, in the order that they have, and
 * ends with its bosses. */
GArray *pz_curve_sort (const PzCurve *curve, gboolean by_role);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PzCurve, pz_curve_unref)
