#include "formats/game/write/cells.h"

#include <string.h>

#include "formats/game/path.h"
#include "formats/game/write/edits.h"

struct PzCellModels
{
  const PzLevels *levels;
  const PzLayer *layer;
  guint n_parts;
  GHashTable *by_code; /* and by its pattern; NULL until it is needed */
  const PzNode *first;
  const PzNode *quoted; /* the first scalar of each sort */
  const PzNode *bare;
};

PzCellModels *
pz_cell_models_new (const PzLevels *levels, const PzLayer *layer)
{
  const PzCellModels models = { levels, layer, pz_layer_count_parts (layer) };

  return g_memdup2 (&models, sizeof models);
}

void
pz_cell_models_free (PzCellModels *models)
{
  g_clear_pointer (&models->by_code, g_hash_table_unref);
  g_free (models);
}

static void
join (const char *const *parts, guint count, GString *code)
{
  g_string_truncate (code, 0);
  for (guint i = 0; i < count; i++)
    g_string_append_c (g_string_append (code, parts[i]), '\n');
}

static void
add_model (PzCellModels *models, const PzNode *cell, GString *code)
{
  const char *parts[PZ_MAX_CODE_PARTS];
  const PzNode *kept;
  char *pattern;

  pz_layer_read_parts (models->levels->tree, models->layer, cell, parts);
  join (parts, models->n_parts, code);
  if (g_hash_table_contains (models->by_code, code->str)
      || (cell->is_piece && cell->start == cell->end))
    return;

  kept = pz_tree_keep (models->levels->tree, cell);
  pattern = pz_code_pattern (code->str, NULL);
  g_hash_table_insert (models->by_code, g_strdup (code->str), (gpointer) kept);
  if (g_hash_table_contains (models->by_code, pattern))
    g_free (pattern);
  else
    g_hash_table_insert (models->by_code, pattern, (gpointer) kept);
  models->first = models->first != NULL ? models->first : kept;
  if (!kept->is_list && kept->open > 0 && models->quoted == NULL)
    models->quoted = kept;
  if (!kept->is_list && kept->open == 0 && models->bare == NULL)
    models->bare = kept;
}

static void
collect (PzCellModels *models)
{
  const PzLevels *levels = models->levels;
  g_autoptr (GString) code = g_string_new (NULL);

  models->by_code = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < levels->nodes->len; i++)
    {
      g_auto (PzLayerCells) found = { 0 };
      g_auto (PzJsonFault) ignored = { 0 };

      pz_layer_find (levels->tree, g_ptr_array_index (levels->nodes, i), models->layer,
                     (PzLayerFrame){ 0 }, &found, &ignored);
      for (guint c = 0; c < found.cells->len; c++)
        add_model (models, pz_piece (found.cells, c), code);
    }
}

static const PzNode *
find_model (PzCellModels *models, const char *const *parts)
{
  g_autoptr (GString) code = g_string_new (NULL);
  g_autofree char *pattern = NULL;
  const PzNode *model;

  if (models->by_code == NULL)
    collect (models);
  join (parts, models->n_parts, code);
  pattern = pz_code_pattern (code->str, NULL);
  model = g_hash_table_lookup (models->by_code, code->str);
  return model != NULL ? model : g_hash_table_lookup (models->by_code, pattern);
}

static gboolean
is_object (const PzLayer *layer, const PzNode *cell)
{
  return cell->is_list || layer->layout == PZ_LAYER_COORDINATES;
}

/* Whether @cell has the fields that @model has or, without one, that @parts need. */
static gboolean
can_take (const PzCellModels *models, const PzNode *cell, const PzNode *model,
          const char *const *parts)
{
  PzTree *tree = models->levels->tree;
  const PzLayer *layer = models->layer;
  const char *own[PZ_MAX_CODE_PARTS];

  if (cell == NULL || (model != NULL && model->is_list != cell->is_list))
    return FALSE;
  pz_layer_read_parts (tree, layer, cell, own);
  for (guint i = 0; is_object (layer, cell) && i < models->n_parts; i++)
    {
      const PzNode *field = pz_path_get (tree, cell, layer->code[i]);

      if (field == NULL || g_str_equal (layer->code[i], "~")
              ? !g_str_equal (own[i], parts[i])
              : (model != NULL ? pz_path_get (tree, model, layer->code[i]) == NULL
                               : *parts[i] == '\0'))
        return FALSE;
    }
  return TRUE;
}

/* The cells of a table keep their spaces. */
static void
set_piece (PzEdits *edits, const PzNode *cell, const PzNode *model, const char *value)
{
  const char *text = edits->tree->text;
  g_autoptr (GString) spelled = g_string_new (NULL);
  const gboolean is_padded =
      cell->to - cell->from > cell->end - cell->start + cell->open + cell->close;

  if (model != NULL && g_str_equal (model->text, value) && model->quoting == cell->quoting)
    g_string_append_len (spelled, text + model->start, model->end - model->start);
  else
    pz_quoting_append (spelled, value, cell->quoting, '"', FALSE);
  if (is_padded && cell->start == cell->end)
    pz_edits_replace (edits, cell->from + 1,
                      MIN (cell->from + 2, MAX (cell->to - 1, cell->from + 1)), spelled->str);
  else
    pz_edits_replace (edits, cell->start, cell->end,
                      is_padded && *value == '\0' ? " " : spelled->str);
}

static void
set_scalar (const PzCellModels *models, PzEdits *edits, const PzNode *cell, const PzNode *model,
            const char *value)
{
  const gboolean is_number = g_ascii_isdigit (value[*value == '-']);

  if (model == NULL && !is_number && models->quoted != NULL)
    model = models->quoted;
  else if (model == NULL && (is_number || edits->tree->syntax == PZ_SYNTAX_SOURCE))
    model = models->bare;

  if (cell->is_piece)
    set_piece (edits, cell, model, value);
  else if (model != NULL && !model->is_list)
    pz_edits_set_like (edits, cell, model, value);
  else
    pz_edits_set (edits, cell, value);
}

static void
set_place (PzEdits *edits, PzTree *tree, const PzNode *cell, const char *path, guint number)
{
  const PzNode *field = pz_path_get (tree, cell, path);
  g_autofree char *text = g_strdup_printf ("%u", number);

  if (field != NULL && !field->is_list)
    pz_edits_set (edits, field, text);
}

char *
pz_cell_spell (PzCellModels *models, const PzNode *old, const char *const *parts, guint row,
               guint column)
{
  PzTree *tree = models->levels->tree;
  const PzLayer *layer = models->layer;
  g_auto (PzEdits) edits = pz_edits_new (tree);
  const PzNode *model = find_model (models, parts);
  const PzNode *cell = can_take (models, old, model, parts) ? old : model;
  const char *own[PZ_MAX_CODE_PARTS];

  if (cell == NULL && can_take (models, models->first, NULL, parts))
    cell = models->first;
  if (cell == NULL)
    return NULL;

  pz_layer_read_parts (tree, layer, cell, own);
  for (guint i = 0; i < models->n_parts; i++)
    if (!g_str_equal (own[i], parts[i]) && !is_object (layer, cell))
      set_scalar (models, &edits, cell, model, parts[0]);
    else if (!g_str_equal (own[i], parts[i]))
      {
        const PzNode *field = pz_path_get (tree, cell, layer->code[i]);

        if (field != NULL)
          set_scalar (&(const PzCellModels){ 0 }, &edits, field,
                      model != NULL ? pz_path_get (tree, model, layer->code[i]) : NULL, parts[i]);
      }
  if (is_object (layer, cell))
    {
      set_place (&edits, tree, cell, layer->row, row + layer->origin);
      set_place (&edits, tree, cell, layer->column, column + layer->origin);
    }
  return pz_edits_apply (&edits, cell->from, cell->to);
}
