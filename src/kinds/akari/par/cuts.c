#include "kinds/akari/par/cuts.h"

/* A biclique is sought from a cell whose bulb, times the cells that it would light, is this much.
 */
#define LEAST_LIGHT 0.3F

/* It is added if it is short by this much of a bulb, and given up once it has this much to spare.
 */
#define LEAST_VIOLATION 0.05F
#define MOST_SLACK 0.5F

/* A run with less gain than this would only make the biclique larger. */
#define LEAST_GAIN 0.2F

#define NONE G_MAXUINT

typedef struct
{
  PzRelaxation *relaxation;
  const PzRuns *runs;
  guint *run_index;      /* for each run of the grid: its index in the relaxation, or NONE */
  guint *cell_index;     /* the same for each open cell */
  gboolean *is_done;     /* for each cell: whether a biclique of this round holds it */
  GSList **bicliques_of; /* for each row run of the relaxation: the indices of its bicliques */
} Separator;

/* A run that crosses the first run of the other side. */
typedef struct
{
  guint run;  /* of the grid */
  int offset; /* from the origin of the biclique to that crossing */
  float gain; /* what it adds to the violation: how dark it is, and its bulbs within the biclique */
} Line;

/* The lines of the biclique come first, and then those that could join it. */
typedef struct
{
  Line lines[PZ_AKARI_MAX_SIDE];
  guint n_members;
  guint count;
} Side;

typedef struct
{
  PzCell origin; /* where its first row and column cross */
  Side sides[2]; /* the rows and the columns */
  float gain;    /* of all members. Beyond k, for k rows and k columns, it is a violation. */
} Candidate;

static float
bulb_at (const Separator *separator, PzCell cell)
{
  const guint index = separator->cell_index[cell];

  return index != NONE ? separator->relaxation->cells[index].bulb.value : 0;
}

/* Lists the runs that cross @spine, with the one at @origin first. */
static void
list_lines (const Separator *separator, const PzRun *spine, const guint *crossing, PzCell origin,
            Side *side)
{
  side->n_members = 0;
  side->count = 1;
  for (guint i = 0; i < spine->length; i++)
    {
      const PzCell cell = pz_run_cell (spine, i);
      const guint index = separator->run_index[crossing[cell]];

      if (index != NONE)
        side->lines[cell == origin ? 0 : side->count++] =
            (Line){ crossing[cell], (int) cell - (int) origin,
                    1 - separator->relaxation->runs[index].lit.value };
    }
}

/* Makes a line a member, and keeps on the other side only the lines that cross it. */
static void
join (const Separator *separator, Candidate *candidate, gboolean is_column, guint index)
{
  const PzRuns *runs = separator->runs;
  Side *side = &candidate->sides[is_column];
  Side *other = &candidate->sides[!is_column];
  const Line line = side->lines[index];
  guint kept = other->n_members;

  side->lines[index] = side->lines[side->n_members];
  side->lines[side->n_members++] = line;
  candidate->gain += line.gain;
  for (guint i = other->n_members; i < other->count; i++)
    {
      Line crossing = other->lines[i];
      const PzCell cell = candidate->origin + line.offset + crossing.offset;

      if (runs->across[cell] != (is_column ? crossing.run : line.run)
          || runs->down[cell] != (is_column ? line.run : crossing.run))
        continue;
      crossing.gain += bulb_at (separator, cell);
      other->lines[kept++] = crossing;
    }
  other->count = kept;
}

/* Adds the line with the most gain. Returns FALSE if there is none worth adding. */
static gboolean
grow (const Separator *separator, Candidate *candidate, gboolean is_column, PzAkariWork *work)
{
  const Side *side = &candidate->sides[is_column];
  guint best = side->n_members;

  work->left -= candidate->sides[0].count + candidate->sides[1].count;
  for (guint i = best + 1; i < side->count; i++)
    if (side->lines[i].gain > side->lines[best].gain)
      best = i;
  if (best == side->count || side->lines[best].gain < LEAST_GAIN)
    return FALSE;
  join (separator, candidate, is_column, best);
  return TRUE;
}

/* Grows a biclique from @origin, by a row and a column in turn. Returns the k at which its first k
 * rows and columns were shortest of k bulbs, or 0 if they never were short. */
static guint
find_violation (const Separator *separator, PzCell origin, gboolean columns_first,
                Candidate *candidate, PzAkariWork *work)
{
  const PzRuns *runs = separator->runs;
  float most = LEAST_VIOLATION;
  guint best = 0;

  candidate->origin = origin;
  candidate->gain = 0;
  list_lines (separator, &runs->all[runs->down[origin]], runs->across, origin,
              &candidate->sides[0]);
  list_lines (separator, &runs->all[runs->across[origin]], runs->down, origin,
              &candidate->sides[1]);
  join (separator, candidate, FALSE, 0);
  join (separator, candidate, TRUE, 0);
  for (guint k = 2; grow (separator, candidate, columns_first, work)
                    && grow (separator, candidate, !columns_first, work);
       k++)
    if (candidate->gain - (float) k > most)
      {
        most = candidate->gain - (float) k;
        best = k;
      }
    else if (candidate->gain - (float) k < -MOST_SLACK)
      break;
  return best;
}

/* Whether a biclique has the first @k rows and columns already, and PDHG has just not caught up. */
static gboolean
is_known (const Separator *separator, const Candidate *candidate, guint k)
{
  const PzRelaxation *relaxation = separator->relaxation;
  const guint first_row = separator->run_index[candidate->sides[0].lines[0].run];

  for (const GSList *known = separator->bicliques_of[first_row]; known != NULL; known = known->next)
    {
      const PzBiclique *biclique = &relaxation->bicliques[GPOINTER_TO_UINT (known->data)];
      guint shared = 0;

      for (guint i = biclique->first_row; i < biclique->end_vertex; i++)
        for (guint j = 0; j < k; j++)
          shared += candidate->sides[i >= biclique->first_column].lines[j].run
                    == relaxation->runs[relaxation->vertices[i].run].run;
      if (shared == 2 * k)
        return TRUE;
    }
  return FALSE;
}

static void
index_biclique (Separator *separator, guint index)
{
  const PzBiclique *biclique = &separator->relaxation->bicliques[index];

  for (guint i = biclique->first_row; i < biclique->first_column; i++)
    {
      GSList **list = &separator->bicliques_of[separator->relaxation->vertices[i].run];

      *list = g_slist_prepend (*list, GUINT_TO_POINTER (index));
    }
}

static PzCell
crossing_of (const Candidate *candidate, guint row, guint column)
{
  return candidate->origin + candidate->sides[0].lines[row].offset
         + candidate->sides[1].lines[column].offset;
}

/* Returns how many vertices there then are. */
static guint
add_vertices (Separator *separator, const Side *side)
{
  PzRelaxation *relaxation = separator->relaxation;

  relaxation->vertices =
      g_renew (PzBicliqueVertex, relaxation->vertices, relaxation->n_vertices + side->n_members);
  for (guint i = 0; i < side->n_members; i++)
    relaxation->vertices[relaxation->n_vertices++] =
        (PzBicliqueVertex){ separator->run_index[side->lines[i].run] };
  return relaxation->n_vertices;
}

static void
add_biclique (Separator *separator, const Candidate *candidate)
{
  PzRelaxation *relaxation = separator->relaxation;
  const guint n_rows = candidate->sides[0].n_members;
  const guint n_columns = candidate->sides[1].n_members;
  PzBiclique biclique = { .first_row = relaxation->n_vertices,
                          .first_edge = relaxation->n_edges,
                          .rows_lit.value = 0.5F };

  biclique.first_column = add_vertices (separator, &candidate->sides[0]);
  biclique.end_vertex = add_vertices (separator, &candidate->sides[1]);
  relaxation->edges =
      g_renew (PzBicliqueEdge, relaxation->edges, relaxation->n_edges + n_rows * n_columns);
  for (guint i = 0; i < n_rows; i++)
    for (guint j = 0; j < n_columns; j++)
      {
        const PzCell cell = crossing_of (candidate, i, j);
        const PzIterate half = { bulb_at (separator, cell) / 2 };

        if (separator->cell_index[cell] != NONE)
          relaxation->edges[relaxation->n_edges++] =
              (PzBicliqueEdge){ separator->cell_index[cell], biclique.first_row + i,
                                biclique.first_column + j, half, half };
        separator->is_done[cell] = TRUE;
      }
  biclique.end_edge = relaxation->n_edges;

  relaxation->bicliques = g_renew (PzBiclique, relaxation->bicliques, relaxation->n_bicliques + 1);
  relaxation->bicliques[relaxation->n_bicliques] = biclique;
  index_biclique (separator, relaxation->n_bicliques++);
}

static void
separate_from (Separator *separator, PzCell origin, gboolean columns_first, PzAkariWork *work)
{
  Candidate candidate;
  const guint k = find_violation (separator, origin, columns_first, &candidate, work);
  gboolean has_grown = TRUE;

  for (guint i = 0; i < k * k; i++)
    separator->is_done[crossing_of (&candidate, i / k, i % k)] = TRUE;
  if (k == 0 || is_known (separator, &candidate, k))
    return;

  /* A larger biclique implies all that a smaller one does. */
  while (has_grown)
    {
      has_grown = grow (separator, &candidate, FALSE, work);
      has_grown |= grow (separator, &candidate, TRUE, work);
    }
  add_biclique (separator, &candidate);
}

static guint *
new_index (guint count)
{
  guint *index = g_new (guint, count);

  for (guint i = 0; i < count; i++)
    index[i] = NONE;
  return index;
}

void
pz_relaxation_add_cuts (PzRelaxation *relaxation, const PzLayout *layout, PzAkariWork *work)
{
  const PzRuns *runs = layout->runs;
  g_autofree guint *run_index = new_index (runs->count);
  g_autofree guint *cell_index = new_index (pz_grid_area (layout->grid));
  g_autofree gboolean *is_done = g_new0 (gboolean, pz_grid_area (layout->grid));
  g_autofree GSList **bicliques_of = g_new0 (GSList *, relaxation->n_runs);
  Separator separator = { relaxation, runs, run_index, cell_index, is_done, bicliques_of };

  for (guint i = 0; i < relaxation->n_runs; i++)
    run_index[relaxation->runs[i].run] = i;
  for (guint i = 0; i < relaxation->n_cells; i++)
    if (pz_iterate_is_free (&relaxation->cells[i].bulb))
      cell_index[relaxation->cells[i].cell] = i;
  for (guint i = 0; i < relaxation->n_bicliques; i++)
    index_biclique (&separator, i);

  for (guint i = 0; i < relaxation->n_cells && !g_cancellable_is_cancelled (work->cancellable); i++)
    {
      const PzCell cell = relaxation->cells[i].cell;
      const guint in_sight =
          runs->all[runs->across[cell]].length + runs->all[runs->down[cell]].length;

      if (relaxation->cells[i].bulb.value * (float) in_sight >= LEAST_LIGHT)
        for (int columns_first = 0; columns_first <= 1 && !is_done[cell]; columns_first++)
          separate_from (&separator, cell, columns_first, work);
    }
  for (guint i = 0; i < relaxation->n_runs; i++)
    g_slist_free (bicliques_of[i]);
}
