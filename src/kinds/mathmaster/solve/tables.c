#include "kinds/mathmaster/solve/tables.h"

#include <string.h>

#define MOST_ROWS 2000000

/* Of setting up the filter for one face. */
#define FACE_WORK 30

typedef struct
{
  PzMathState *state;
  PzMathTables *tables;
  guint64 most_work;
  GCancellable *cancellable;
  guint8 *face_index;                  /* for each token */
  guint *blank_index;                  /* for each blank of the shape */
  guint places[PZ_MATH_TABLE_COLUMNS]; /* of the columns, in the equation in hand */
  guint n_rows;
} Builder;

void
pz_math_tables_free (PzMathTables *tables)
{
  for (guint i = 0; i < tables->n_tables; i++)
    g_array_unref (tables->tables[i].rows);
  g_free (tables);
}

static gboolean
may_go_on (const Builder *builder)
{
  return builder->n_rows < MOST_ROWS && builder->state->filter.work < builder->most_work
         && !g_cancellable_is_cancelled (builder->cancellable);
}

/* Lists the rows that begin as @row does before @column. Filtering shuffles the choices, so it goes
 * through a copy of them. */
static void
list_rows (Builder *builder, PzMathTable *table, const PzMathPartialEquation *partial, guint column,
           PzMathRow row)
{
  PzMathFilter *filter = &builder->state->filter;
  const PzMathDomain *domain = &partial->domain[builder->places[column]];
  PzToken faces[PZ_FACE_SET_SIZE];

  memcpy (faces, domain->faces, domain->count * sizeof (PzToken));
  for (guint i = 0; i < domain->count && may_go_on (builder); i++)
    {
      PzMathPartialEquation next = *partial;

      if (filter->stock[faces[i]] == 0)
        continue;
      row.faces[column] = builder->face_index[faces[i]];
      if (column + 1 == table->n_columns)
        {
          /* The filter is exact on a single blank. */
          g_array_append_val (table->rows, row);
          builder->n_rows++;
          continue;
        }
      next.tokens[builder->places[column]] = faces[i];
      filter->work += FACE_WORK;
      filter->stock[faces[i]]--;
      if (pz_math_filter (filter, &next) != PZ_MATH_FIT_NONE)
        list_rows (builder, table, &next, column + 1, row);
      filter->stock[faces[i]]++;
    }
}

static gboolean
add_table (Builder *builder, guint index)
{
  const PzMathShape *shape = builder->state->shape;
  PzMathTables *tables = builder->tables;
  PzMathTable table = { 0 };
  PzMathPartialEquation partial;

  pz_math_state_read_equation (builder->state, index, &partial);
  for (guint place = 0; place < partial.length; place++)
    if (partial.tokens[place] == PZ_MATH_BLANK)
      {
        const guint blank =
            builder->blank_index[shape->blank_at[shape->equations[index].cells[place]]];
        PzMathBlank *site = &tables->blanks[blank];

        if (table.n_columns == PZ_MATH_TABLE_COLUMNS || tables->n_tables == PZ_MATH_MOST_TABLES)
          return FALSE;
        site->equations[site->n_equations++] = tables->n_tables;
        builder->places[table.n_columns] = place;
        table.blanks[table.n_columns++] = blank;
      }
  if (table.n_columns == 0)
    return TRUE;

  table.rows = g_array_new (FALSE, FALSE, sizeof (PzMathRow));
  tables->tables[tables->n_tables++] = table;
  list_rows (builder, &table, &partial, 0, (PzMathRow){ 0 });
  return may_go_on (builder);
}

static gboolean
number_faces (Builder *builder)
{
  const PzMathState *state = builder->state;
  PzMathTables *tables = builder->tables;

  for (guint i = 0; i < state->faces->len; i++)
    {
      const PzToken face = g_array_index (state->faces, PzToken, i);

      if (state->filter.stock[face] == 0)
        continue;
      if (tables->n_faces == PZ_FACE_SET_SIZE)
        return FALSE;
      builder->face_index[face] = (guint8) tables->n_faces;
      tables->faces[tables->n_faces++] = face;
    }
  return TRUE;
}

PzMathTables *
pz_math_tables_new (PzMathState *state, guint64 most_work, GCancellable *cancellable)
{
  const PzMathShape *shape = state->shape;
  g_autoptr (PzMathTables) tables = g_new0 (PzMathTables, 1);
  g_autofree guint8 *face_index = g_new0 (guint8, PZ_MATH_N_TOKENS);
  g_autofree guint *blank_index = g_new0 (guint, shape->n_blanks);
  Builder builder = { state, tables, most_work, cancellable, face_index, blank_index };

  if (!number_faces (&builder))
    return NULL;

  for (guint blank = 0; blank < shape->n_blanks; blank++)
    if (pz_math_state_is_open (state, blank))
      {
        const PzMathBlank site = { shape->blanks[blank].cell, shape->blanks[blank].is_operator };

        if (tables->n_blanks == PZ_MATH_TABLE_BLANKS)
          return NULL;
        blank_index[blank] = tables->n_blanks;
        tables->blanks[tables->n_blanks++] = site;
      }
  for (guint i = 0; i < shape->n_equations; i++)
    if (!add_table (&builder, i))
      return NULL;
  return g_steal_pointer (&tables);
}
