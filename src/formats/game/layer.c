#include "formats/game/layer.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/game/path.h"
#include "formats/game/rows.h"

typedef struct
{
  PzTree *tree;
  const PzLayer *layer;
  PzLayerFrame frame;
  const GPtrArray *nodes; /* what the layer's path leads to */
  const char *where;
  PzLayerCells *found;
  PzJsonFault *fault;
} Finder;

static void
add_nodes (const Finder *finder, GArray *pieces)
{
  for (guint i = finder->layer->skip; i < finder->nodes->len; i++)
    g_array_append_vals (pieces, g_ptr_array_index (finder->nodes, i), 1);
}

static gboolean
find_rows (const Finder *finder)
{
  const PzLayer *layer = finder->layer;
  PzLayerCells *found = finder->found;

  if (layer->layout == PZ_LAYER_TEXT)
    pz_rows_of_text (finder->tree, pz_node_unwrap (g_ptr_array_index (finder->nodes, 0)), layer,
                     found->rows);
  else
    for (guint i = layer->skip; i < finder->nodes->len; i++)
      g_array_append_vals (found->rows, pz_node_unwrap (g_ptr_array_index (finder->nodes, i)), 1);
  found->height = found->rows->len;
  return pz_rows_split (finder->tree, found->rows, layer->separator, finder->frame.width,
                        found->cells, &found->width, finder->fault);
}

/* Without a width, the grid is square. */
static gboolean
fold (const Finder *finder, guint count)
{
  const PzLayerFrame frame = finder->frame;
  PzLayerCells *found = finder->found;

  found->width = frame.width > 0    ? frame.width
                 : frame.height > 0 ? count / frame.height
                                    : (guint) sqrt (count);
  found->height = frame.height > 0  ? frame.height
                  : frame.width > 0 ? count / frame.width
                                    : found->width;
  if ((guint64) found->width * found->height == count)
    return TRUE;
  return pz_json_fail (finder->fault, finder->where, _ ("%u cells do not fill a board of %u×%u"),
                       count, found->width, found->height);
}

static void
split_string (const Finder *finder, const char *separator)
{
  GArray *cells = finder->found->cells;
  const PzNode *string = pz_node_unwrap (g_ptr_array_index (finder->nodes, 0));
  PzNode inside = *string;

  if (string->quoting == PZ_QUOTING_XML
      && strchr (string->text != NULL ? string->text : "", ' ') == NULL)
    pz_piece_trim (finder->tree, &inside);
  if (!string->is_list)
    pz_split_cells (finder->tree, &inside, separator, cells);
  g_array_remove_range (cells, 0, MIN (finder->layer->skip, cells->len));
}

/* A description may start with its size and a colon. */
static gboolean
find_description (const Finder *finder)
{
  GArray *cells = finder->found->cells;
  guint kept = 0;
  guint place = 0;

  split_string (finder, "");
  for (guint i = 0; i < cells->len; i++)
    {
      const char letter = finder->tree->text[pz_piece (cells, i)->start];

      if (letter == ':')
        {
          kept = place = 0;
          g_array_set_size (finder->found->places, 0);
        }
      else if (g_ascii_islower (letter))
        place += (guint) (letter - 'a') + 1;
      else
        {
          *pz_piece (cells, kept++) = *pz_piece (cells, i);
          g_array_append_val (finder->found->places, place);
          place++;
        }
    }
  g_array_set_size (cells, kept);
  return fold (finder, place);
}

gboolean
pz_layer_read_place (PzTree *tree, const PzLayer *layer, const PzNode *entry, int *row, int *column)
{
  *row = (int) layer->origin;
  if (!pz_node_integer (pz_path_get (tree, entry, layer->column), column)
      || (layer->row != NULL && !pz_node_integer (pz_path_get (tree, entry, layer->row), row)))
    return FALSE;
  *row -= (int) layer->origin;
  *column -= (int) layer->origin;
  return TRUE;
}

static gboolean
find_coordinates (const Finder *finder)
{
  PzLayerCells *found = finder->found;
  const guint area = finder->frame.width * finder->frame.height;

  found->width = finder->frame.width;
  found->height = finder->frame.height;
  add_nodes (finder, found->cells);
  for (guint i = 0; i < found->cells->len; i++)
    {
      const PzNode *entry = pz_piece (found->cells, i);
      const char *where = finder->tree->text + entry->from;
      guint place;
      int column;
      int row;

      if (!pz_layer_read_place (finder->tree, finder->layer, entry, &row, &column))
        return pz_json_fail (finder->fault, where, _ ("This cell has no row and column"));
      if ((guint) row >= found->height
          || (guint) column >= (finder->layer->row != NULL ? found->width : area))
        return pz_json_fail (finder->fault, where, _ ("This cell lies outside the board of %u×%u"),
                             found->width, found->height);
      place = (guint) row * found->width + (guint) column;
      g_array_append_val (found->places, place);
    }
  return TRUE;
}

static gboolean
find_answers (const Finder *finder)
{
  const PzGrid *grid = finder->frame.grid;
  PzLayerCells *found = finder->found;

  add_nodes (finder, found->cells);
  for (PzCell cell = 0; grid != NULL && cell < pz_grid_area (grid); cell++)
    if (grid->cells[cell] == finder->frame.open_cell)
      g_array_append_val (found->places, cell);
  found->width = finder->frame.width;
  found->height = finder->frame.height;
  return found->places->len == found->cells->len
         || pz_json_fail (finder->fault, finder->where, _ ("There are %u answers for %u blanks"),
                          found->cells->len, found->places->len);
}

gboolean
pz_layer_find (PzTree *tree, const PzNode *level, const PzLayer *layer, PzLayerFrame frame,
               PzLayerCells *found, PzJsonFault *fault)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  Finder finder = { tree, layer, frame, nodes, tree->text + level->from, found, fault };

  *found = (PzLayerCells){ pz_pieces_new (), pz_pieces_new (), pz_cells_new () };
  if (layer->transposed)
    finder.frame = (PzLayerFrame){ frame.height, frame.width };
  pz_path_select (tree, level, layer->at, nodes);
  if (layer->layout == PZ_LAYER_COORDINATES)
    return find_coordinates (&finder);
  if (nodes->len == 0)
    return pz_json_fail (fault, finder.where, _ ("The level has nothing at “%s”"), layer->at);

  finder.where = tree->text + ((const PzNode *) g_ptr_array_index (nodes, 0))->from;
  if (layer->layout == PZ_LAYER_ROWS || layer->layout == PZ_LAYER_TEXT)
    return find_rows (&finder);
  if (layer->layout == PZ_LAYER_DESCRIPTION)
    return find_description (&finder);
  if (layer->layout == PZ_LAYER_ANSWERS)
    return find_answers (&finder);
  if (layer->layout == PZ_LAYER_STRING)
    split_string (&finder, layer->separator != NULL ? layer->separator : "");
  else
    add_nodes (&finder, found->cells);
  return fold (&finder, found->cells->len);
}

void
pz_layer_cells_clear (PzLayerCells *found)
{
  g_clear_pointer (&found->rows, g_array_unref);
  g_clear_pointer (&found->cells, g_array_unref);
  g_clear_pointer (&found->places, g_array_unref);
}

PzCell
pz_layer_cells_place (const PzLayerCells *found, const PzLayer *layer, guint index)
{
  const guint place = found->places->len > 0 ? g_array_index (found->places, guint, index) : index;

  return layer->transposed ? place % found->width * found->height + place / found->width : place;
}

guint
pz_layer_count_parts (const PzLayer *layer)
{
  return MAX (g_strv_length ((char **) layer->code), 1);
}

/* An entry of coordinates that has no code has the name of its list. */
void
pz_layer_read_parts (PzTree *tree, const PzLayer *layer, const PzNode *cell, const char **parts)
{
  const gboolean is_entry = layer->layout == PZ_LAYER_COORDINATES;
  const guint count = pz_layer_count_parts (layer);
  gboolean is_empty = TRUE;

  for (guint i = 0; i < count; i++)
    {
      const PzNode *part = i == 0 ? cell : NULL;

      if (cell->is_list || is_entry)
        part = pz_path_get (tree, cell, layer->code[i]);
      parts[i] = part == NULL || part->is_list ? ""
                 : part->text != NULL          ? part->text
                                               : pz_tree_unquote (tree, part);
      is_empty &= *parts[i] == '\0';
    }
  if (is_entry && is_empty)
    {
      g_autofree char *name = pz_path_last_name (layer->at);

      parts[0] = pz_tree_intern (tree, *name != '\0' ? name : "cell", -1);
    }
}
