#include "formats/game/write/grid.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/text.h"
#include "formats/game/dialect.h"
#include "formats/game/write/layouts.h"

struct PzGridWriter
{
  const PzLevels *levels;
  const PzGridMapping *grid;
  PzLegend *legend;
  PzCellModels *models[PZ_MAX_LAYERS];
  guint n_parts;
};

PzGridWriter *
pz_grid_writer_new (const PzLevels *levels, const PzGridMapping *grid, PzLegend *legend)
{
  PzGridWriter writer = { levels, grid, legend };

  for (guint i = 0; i < grid->layers->len; i++)
    {
      writer.models[i] = pz_cell_models_new (levels, pz_grid_mapping_layer (grid, i));
      writer.n_parts += pz_layer_count_parts (pz_grid_mapping_layer (grid, i));
    }
  return g_memdup2 (&writer, sizeof writer);
}

void
pz_grid_writer_free (PzGridWriter *writer)
{
  for (guint i = 0; i < writer->grid->layers->len; i++)
    pz_cell_models_free (writer->models[i]);
  g_free (writer);
}

static gboolean
refuse (const PzGridWriter *writer, const PzGrid *grid, PzCell cell, GError **error)
{
  g_autofree char *key =
      pz_legend_key (writer->levels->mapping->kind, (PzMeaning){ grid->cells[cell] });
  g_autofree char *place = pz_text_place (grid, cell);

  /* Translators: a cell as a pack spells it, and "row 3, column 4". */
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("The game has no code for the “%s” at %s"),
               key, place);
  return FALSE;
}

/* A cell that means the same as before keeps its code, of which a legend may have several. A
 * solution that lists only its answers has no code for the other cells. */
static char *
find_code (const PzGridWriter *writer, const PzCode *old, PzMeaning meaning)
{
  const PzLayerLayout layout = pz_grid_mapping_layer (writer->grid, 0)->layout;
  const gboolean is_solution = writer->grid == &writer->levels->mapping->solution;
  char *code = is_solution && layout >= PZ_LAYER_COORDINATES && meaning.answer == PZ_TOKEN_EMPTY
                   ? g_strdup ("")
                   : pz_legend_write (writer->legend, meaning);
  PzMeaning before;
  PzMeaning after;

  if (code == NULL && layout >= PZ_LAYER_DESCRIPTION && meaning.cell == PZ_TOKEN_EMPTY)
    return g_strdup ("");
  if (code == NULL || old == NULL || is_solution
      || !pz_legend_read (writer->legend, old->text, &before)
      || !pz_legend_read (writer->legend, code, &after) || before.cell != after.cell
      || before.answer != after.answer)
    return code;
  g_free (code);
  return g_strdup (old->text);
}

static void
split_code (const PzGridWriter *writer, const char *code, const char **parts)
{
  g_auto (GStrv) pieces = g_strsplit (code, PZ_CODE_JOINER, (int) writer->n_parts);
  const guint count = g_strv_length (pieces);

  for (guint i = 0; i < writer->n_parts; i++)
    parts[i] = i < count ? pz_tree_intern (writer->levels->tree, pieces[i], -1) : "";
}

gboolean
pz_grid_writer_write (PzGridWriter *writer, const PzNode *level, const PzGrid *grid,
                      const PzGrid *solution, PzEdits *edits, GError **error)
{
  const PzLevels *levels = writer->levels;
  const PzLayerFrame frame = pz_code_grid_read_frame (levels->tree, level, levels->mapping->fields);
  g_auto (PzJsonFault) ignored = { 0 };
  g_autofree const char **parts = g_new (const char *, pz_grid_area (grid) * writer->n_parts);
  g_autofree PzCodeGrid *old =
      writer->n_parts > 0
          ? pz_code_grid_read (levels->tree, level, writer->grid->layers, frame, &ignored)
          : NULL;
  const gboolean has_old_size =
      old != NULL && old->width == grid->width && old->height == grid->height;
  PzLayerContent content = { grid, pz_dialect_of (levels->mapping->kind)->open_cell, parts,
                             writer->n_parts };
  gboolean is_same = has_old_size;

  for (PzCell cell = 0; cell < pz_grid_area (grid) && writer->n_parts > 0; cell++)
    {
      const PzToken answer = solution != NULL ? solution->cells[cell] : PZ_TOKEN_EMPTY;
      const PzMeaning meaning = { grid->cells[cell],
                                  answer != grid->cells[cell] ? answer : PZ_TOKEN_EMPTY };
      g_autofree char *code = find_code (writer, has_old_size ? &old->codes[cell] : NULL, meaning);

      if (code == NULL)
        return refuse (writer, grid, cell, error);
      is_same = is_same && g_str_equal (code, old->codes[cell].text);
      split_code (writer, code, &parts[cell * writer->n_parts]);
    }

  for (guint i = 0; i < writer->grid->layers->len && !is_same; i++)
    {
      const PzLayer *layer = pz_grid_mapping_layer (writer->grid, i);
      const PzCell failed =
          pz_layer_write (levels->tree, level, layer, frame, &content, writer->models[i], edits);

      if (failed != PZ_CELL_NONE)
        return refuse (writer, grid, failed, error);
      content.parts += pz_layer_count_parts (layer);
    }
  return TRUE;
}
