#include "kinds/mathmaster/solve/table-filter.h"

#include <string.h>

#define NO_TABLE G_MAXUINT

/* Of starting on a table. Each row is one more. */
#define TABLE_WORK 4

static void
blame (PzMathTableFilter *filter, guint blank)
{
  const PzMathBlank *site = &filter->tables->blanks[blank];

  for (guint i = 0; i < site->n_equations; i++)
    filter->tables->tables[site->equations[i]].failures++;
}

void
pz_math_table_narrow (PzMathTableFilter *filter, PzMathTableNode *node, guint blank, PzFaceSet kept)
{
  const PzMathBlank *site = &filter->tables->blanks[blank];

  if (pz_face_set_intersect (&node->domain[blank], kept))
    for (guint i = 0; i < site->n_equations; i++)
      filter->is_stale[site->equations[i]] = TRUE;
}

static gboolean
reduce_table (PzMathTableFilter *filter, PzMathTableNode *node, guint index)
{
  PzMathTable *table = &filter->tables->tables[index];
  const guint n_columns = table->n_columns;
  PzMathRow *rows = (PzMathRow *) table->rows->data;
  PzFaceSet choices[PZ_MATH_TABLE_COLUMNS];
  PzFaceSet supported[PZ_MATH_TABLE_COLUMNS] = { 0 };
  guint live = 0;

  for (guint column = 0; column < n_columns; column++)
    choices[column] = node->domain[table->blanks[column]];

  /* Which rows fit cannot be foreseen, so this swaps without a branch. */
  for (guint i = 0; i < node->live_rows[index]; i++)
    {
      const PzMathRow row = rows[i];
      gboolean fits = TRUE;

      for (guint column = 0; column < n_columns; column++)
        fits &= pz_face_set_has (&choices[column], rows[i].faces[column]);
      rows[i] = rows[live];
      rows[live] = row;
      live += fits;
    }
  for (guint column = 0; column < n_columns; column++)
    for (guint i = 0; i < live; i++)
      pz_face_set_add (&supported[column], rows[i].faces[column]);

  filter->work += TABLE_WORK + node->live_rows[index];
  node->live_rows[index] = live;
  table->failures += live == 0;
  for (guint column = 0; column < n_columns; column++)
    pz_math_table_narrow (filter, node, table->blanks[column], supported[column]);
  filter->is_stale[index] = FALSE;
  return live > 0;
}

static guint
smallest_stale_table (PzMathTableFilter *filter, const PzMathTableNode *node)
{
  guint best = NO_TABLE;

  for (guint i = 0; i < filter->tables->n_tables; i++)
    if (filter->is_stale[i] && (best == NO_TABLE || node->live_rows[i] < node->live_rows[best]))
      best = i;
  filter->work += filter->tables->n_tables / 8;
  return best;
}

/* Takes a tile for each blank that has just one choice. */
static gboolean
take_tiles (PzMathTableFilter *filter, PzMathTableNode *node)
{
  for (guint blank = 0; blank < filter->tables->n_blanks; blank++)
    {
      PzFaceSet others = node->domain[blank];
      const guint face = pz_face_set_pop (&others);

      if (node->is_placed[blank] || !pz_face_set_is_empty (others))
        continue;
      node->is_placed[blank] = TRUE;
      node->demand[face]--;
      if (node->tiles[face]-- == 0)
        {
          blame (filter, blank);
          return FALSE;
        }
    }
  return TRUE;
}

/* Drops the faces that have no tile left, and counts the takers of the others. */
static gboolean
count_takers (PzMathTableFilter *filter, PzMathTableNode *node, guint *open)
{
  PzFaceSet in_stock = { 0 };

  memset (filter->takers, 0, sizeof filter->takers);
  for (guint face = 0; face < filter->tables->n_faces; face++)
    if (node->tiles[face] > 0)
      pz_face_set_add (&in_stock, face);

  for (guint blank = 0; blank < filter->tables->n_blanks; blank++)
    if (!node->is_placed[blank])
      {
        pz_math_table_narrow (filter, node, blank, in_stock);
        if (pz_face_set_is_empty (node->domain[blank]))
          {
            blame (filter, blank);
            return FALSE;
          }
        for (PzFaceSet rest = node->domain[blank]; !pz_face_set_is_empty (rest);)
          filter->takers[pz_face_set_pop (&rest)]++;
        ++*open;
      }
  filter->work += filter->tables->n_blanks + 2 * *open;
  return TRUE;
}

/* The fewer usable tiles there are to spare, the more of each face must be used. */
static gboolean
meet_demand (PzMathTableFilter *filter, PzMathTableNode *node, guint open)
{
  int spare = -(int) open;

  for (guint face = 0; face < filter->tables->n_faces; face++)
    spare += MIN ((int) filter->takers[face], node->tiles[face]);
  for (guint face = 0; face < filter->tables->n_faces && spare >= 0; face++)
    {
      const int takers = (int) filter->takers[face];

      node->demand[face] = MAX (node->demand[face], MIN (takers, node->tiles[face]) - spare);
      if (takers < node->demand[face])
        return FALSE;
      for (guint blank = 0;
           blank < filter->tables->n_blanks && takers > 0 && takers == node->demand[face]; blank++)
        if (!node->is_placed[blank] && pz_face_set_has (&node->domain[blank], face))
          pz_math_table_narrow (filter, node, blank, pz_face_set_of (face));
    }
  return spare >= 0;
}

static gboolean
prune_once (PzMathTableFilter *filter, PzMathTableNode *node)
{
  guint open = 0;

  for (guint table; (table = smallest_stale_table (filter, node)) != NO_TABLE;)
    if (!reduce_table (filter, node, table))
      return FALSE;
  return take_tiles (filter, node) && count_takers (filter, node, &open)
         && meet_demand (filter, node, open);
}

gboolean
pz_math_table_prune (PzMathTableFilter *filter, PzMathTableNode *node)
{
  while (prune_once (filter, node))
    if (memchr (filter->is_stale, TRUE, filter->tables->n_tables) == NULL)
      return TRUE;
  memset (filter->is_stale, FALSE, sizeof filter->is_stale);
  return FALSE;
}
