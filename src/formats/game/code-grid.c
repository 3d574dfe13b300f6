#include "formats/game/code-grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/game/legend.h"
#include "formats/game/path.h"

/* Beyond any board, and small enough to multiply. */
#define LARGEST_EXTENT 10000

gboolean
pz_node_extent (const PzNode *node, guint *extent)
{
  const char *text = node != NULL && !node->is_list ? node->text : "";
  const gboolean is_range = (*text == '0' || *text == '1') && strncmp (text + 1, "..", 2) == 0;
  guint64 number;

  if (!g_ascii_isdigit (*text)
      || !g_ascii_string_to_unsigned (text + (is_range ? 3 : 0), 10, 0, LARGEST_EXTENT, &number,
                                      NULL))
    return FALSE;
  *extent = (guint) number + (is_range && *text == '0');
  return TRUE;
}

static guint
read_side (PzTree *tree, const PzNode *level, const char *path)
{
  const PzNode constant = { .text = path != NULL && *path == '=' ? path + 1 : "" };
  guint side = 0;

  if (!pz_node_extent (&constant, &side))
    pz_node_extent (pz_path_get (tree, level, path), &side);
  return side;
}

PzLayerFrame
pz_code_grid_read_frame (PzTree *tree, const PzNode *level, const GArray *fields)
{
  return (PzLayerFrame){ read_side (tree, level, pz_pairs_value (fields, "width")),
                         read_side (tree, level, pz_pairs_value (fields, "height")) };
}

/* The smallest frame around the coordinates. */
static PzLayerFrame
measure (PzTree *tree, const PzNode *level, const GArray *layers, PzLayerFrame stated)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  PzLayerFrame frame = { 0 };

  for (guint i = 0; i < layers->len; i++)
    {
      const PzLayer *layer = &g_array_index (layers, PzLayer, i);
      int column;
      int row;

      g_ptr_array_set_size (entries, 0);
      pz_path_select (tree, level, layer->at, entries);
      for (guint e = layer->skip; e < entries->len && layer->row != NULL; e++)
        if (pz_layer_read_place (tree, layer, g_ptr_array_index (entries, e), &row, &column))
          {
            frame.width = MAX (frame.width, (guint) CLAMP (column + 1, 0, LARGEST_EXTENT));
            frame.height = MAX (frame.height, (guint) CLAMP (row + 1, 0, LARGEST_EXTENT));
          }
    }
  return (PzLayerFrame){ stated.width > 0 ? stated.width : frame.width,
                         stated.height > 0 ? stated.height : frame.height };
}

static gboolean
check_size (const PzLayerFrame *size, PzLayerFrame stated, const char *where, PzJsonFault *fault)
{
  if (size->width == 0 || size->height == 0)
    return pz_json_fail (fault, where, _ ("There must be at least 1 row and 1 column"));
  if (size->width > PZ_CODE_GRID_MAX_SIDE || size->height > PZ_CODE_GRID_MAX_SIDE)
    return pz_json_fail (fault, where,
                         _ ("The board has more rows or columns than the limit of %u"),
                         PZ_CODE_GRID_MAX_SIDE);
  if ((stated.width == 0 || stated.width == size->width)
      && (stated.height == 0 || stated.height == size->height))
    return TRUE;
  return pz_json_fail (fault, where, _ ("The grid is %u×%u, but the level’s size is %u×%u"),
                       size->width, size->height, stated.width > 0 ? stated.width : size->width,
                       stated.height > 0 ? stated.height : size->height);
}

/* All the parts of the codes, cell by cell; NULL where a layer says nothing. */
typedef struct
{
  PzCodeGrid *coded;
  const char **parts;
  guint n_parts;
} Stack;

static gboolean
add_layer (PzTree *tree, const PzLayer *layer, const PzLayerCells *found, const Stack *stack,
           guint first_part, PzJsonFault *fault)
{
  for (guint i = 0; i < found->cells->len; i++)
    {
      const PzNode *node = pz_piece (found->cells, i);
      const PzCell cell = pz_layer_cells_place (found, layer, i);
      const char **parts = &stack->parts[cell * stack->n_parts + first_part];
      const char *earlier = parts[0];

      pz_layer_read_parts (tree, layer, node, parts);
      if (earlier != NULL && !g_str_equal (earlier, parts[0]))
        return pz_json_fail (fault, tree->text + node->from, _ ("This cell is given twice"));
      stack->coded->codes[cell].at =
          layer->layout == PZ_LAYER_COORDINATES ? node->from : node->start;
    }
  return TRUE;
}

static const char *
join_parts (PzTree *tree, const char *const *parts, guint count, GString *code)
{
  while (count > 0 && (parts[count - 1] == NULL || *parts[count - 1] == '\0'))
    count--;
  if (count < 2)
    return count == 1 ? parts[0] : "";
  g_string_truncate (code, 0);
  for (guint i = 0; i < count; i++)
    g_string_append (g_string_append (code, i > 0 ? PZ_CODE_JOINER : ""),
                     parts[i] != NULL ? parts[i] : "");
  return pz_tree_intern (tree, code->str, (gssize) code->len);
}

static gboolean
stack_layers (PzTree *tree, const PzNode *level, const GArray *layers, PzLayerFrame frame,
              Stack *stack, PzJsonFault *fault)
{
  for (guint i = 0, first_part = 0; i < layers->len; i++)
    {
      const PzLayer *layer = &g_array_index (layers, PzLayer, i);
      g_auto (PzLayerCells) found = { 0 };
      PzLayerFrame size = frame;

      if (!pz_layer_find (tree, level, layer, frame, &found, fault))
        return FALSE;
      size.width = layer->transposed ? found.height : found.width;
      size.height = layer->transposed ? found.width : found.height;
      if (!check_size (&size, frame, tree->text + level->from, fault))
        return FALSE;
      frame = size;
      if (i == 0)
        {
          stack->coded =
              g_malloc0 (sizeof (PzCodeGrid) + size.width * size.height * sizeof (PzCode));
          *stack->coded = (PzCodeGrid){ size.width, size.height };
          stack->parts = g_new0 (const char *, size.width *size.height * stack->n_parts);
        }
      if (!add_layer (tree, layer, &found, stack, first_part, fault))
        return FALSE;
      first_part += pz_layer_count_parts (layer);
    }
  return stack->coded != NULL;
}

PzCodeGrid *
pz_code_grid_read (PzTree *tree, const PzNode *level, const GArray *layers, PzLayerFrame frame,
                   PzJsonFault *fault)
{
  g_autoptr (GString) code = g_string_new (NULL);
  const gboolean is_open_ended = g_array_index (layers, PzLayer, 0).layout == PZ_LAYER_COORDINATES
                                 && (frame.width == 0 || frame.height == 0);
  Stack stack = { NULL };

  for (guint i = 0; i < layers->len; i++)
    stack.n_parts += pz_layer_count_parts (&g_array_index (layers, PzLayer, i));
  if (!stack_layers (tree, level, layers,
                     is_open_ended ? measure (tree, level, layers, frame) : frame, &stack, fault))
    g_clear_pointer (&stack.coded, g_free);

  for (PzCell cell = 0; stack.coded != NULL && cell < pz_code_grid_area (stack.coded); cell++)
    {
      PzCode *own = &stack.coded->codes[cell];

      own->text = join_parts (tree, &stack.parts[cell * stack.n_parts], stack.n_parts, code);
      own->at = own->at > 0 ? own->at : level->from;
      stack.coded->is_open_ended |= is_open_ended && *own->text == '\0';
    }
  g_free (stack.parts);
  return stack.coded;
}
