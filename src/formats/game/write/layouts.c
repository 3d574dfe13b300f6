#include "formats/game/write/layouts.h"

#include <string.h>

#include "formats/game/path.h"

#define LONGEST_RUN 26

/* Places count in the layer's own order of rows. */
typedef struct
{
  PzTree *tree;
  const PzNode *level;
  const PzLayer *layer;
  const PzLayerContent *content;
  PzCellModels *models;
  PzLayerCells found;
  guint width;
  guint height;
  PzCell failed;
} Writer;

static GPtrArray *
new_texts (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static PzCell
cell_at (const Writer *writer, guint place)
{
  return writer->layer->transposed ? place % writer->width * writer->height + place / writer->width
                                   : place;
}

static const char *const *
parts_at (const Writer *writer, guint place)
{
  return writer->content->parts + cell_at (writer, place) * writer->content->stride;
}

static gboolean
is_empty (const Writer *writer, guint place)
{
  for (guint i = 0; i < pz_layer_count_parts (writer->layer); i++)
    if (*parts_at (writer, place)[i] != '\0')
      return FALSE;
  return TRUE;
}

static char *
spell (Writer *writer, const PzNode *old, guint place)
{
  const gboolean is_index =
      writer->layer->layout == PZ_LAYER_COORDINATES && writer->layer->row == NULL;
  char *text = pz_cell_spell (writer->models, old, parts_at (writer, place), place / writer->width,
                              is_index ? place : place % writer->width);

  if (text == NULL)
    writer->failed = cell_at (writer, place);
  return text != NULL ? text : g_strdup ("");
}

/* What parts the cells of a string that has only one. */
static const char *
cell_gap (const Writer *writer, const PzNode *cell)
{
  const char *separator = writer->layer->separator;

  return !cell->is_piece                                     ? NULL
         : separator == NULL || g_ascii_isalpha (*separator) ? ""
                                                             : separator;
}

/* Whether cells of several lengths stand under each other, by spaces before the shorter ones. */
static gboolean
is_aligned (const Writer *writer)
{
  const GArray *rows = writer->found.rows;
  const GArray *cells = writer->found.cells;
  gboolean is_padded = FALSE;

  for (guint i = 1; i < rows->len; i++)
    if (pz_piece (rows, i)->end - pz_piece (rows, i)->start
        != pz_piece (rows, 0)->end - pz_piece (rows, 0)->start)
      return FALSE;
  for (guint i = 1; i < MIN (cells->len, writer->found.width * 2); i++)
    {
      const char *gap = writer->tree->text + pz_piece (cells, i - 1)->end;
      const gssize length = (gssize) pz_piece (cells, i)->start - pz_piece (cells, i - 1)->end;

      is_padded |= i % writer->found.width > 0 && length > 1
                   && strncmp (gap + length - 2, "  ", 2) == 0
                   && memchr (gap, '\n', (gsize) length) == NULL;
    }
  return rows->len > 2 && is_padded && g_strcmp0 (writer->layer->separator, "") != 0
         && pz_piece (cells, 0)->from + pz_piece (cells, 0)->open >= pz_piece (cells, 0)->start;
}

static void
keep_aligned (const Writer *writer, const PzNode *row, GArray *items, GPtrArray *texts)
{
  const char *text = writer->tree->text;

  for (guint i = 0; i < MIN (items->len, texts->len); i++)
    {
      PzNode *item = pz_piece (items, i);
      char *spelled = g_ptr_array_index (texts, i);
      const guint floor = i > 0 ? item[-1].to + (text[item[-1].to] == ' ') : row->start;

      while (item->to - item->from < strlen (spelled) && item->from > floor
             && text[item->from - 1] == ' ')
        item->from--;
      texts->pdata[i] = g_strdup_printf ("%*s", (int) (item->to - item->from), spelled);
      g_free (spelled);
    }
  while (texts->len > items->len && items->len > 1)
    {
      const PzNode *last = pz_piece (items, items->len - 1);
      const int marks = (int) strcspn (text + last[-1].to, " ");
      g_autofree char *before = g_ptr_array_index (texts, items->len - 1);
      g_autofree char *added = g_ptr_array_steal_index (texts, items->len);

      texts->pdata[items->len - 1] =
          g_strdup_printf ("%s%.*s %*s", before, MIN (marks, 1), text + last[-1].to,
                           (int) (last->to - last[-1].to) - MIN (marks, 1) - 1, added);
    }
}

/* Spaces that an editor took off the end of a line stay off. */
static char *
write_row (Writer *writer, guint old_row, guint row, gboolean aligned)
{
  const PzNode *node = pz_piece (writer->found.rows, old_row);
  const guint first = MIN (old_row * writer->found.width, writer->found.cells->len);
  const guint count = MIN (writer->found.width, writer->found.cells->len - first);
  g_autoptr (GArray) items = pz_pieces_new ();
  g_autoptr (GPtrArray) texts = new_texts ();
  g_auto (PzEdits) edits = pz_edits_new (writer->tree);

  for (guint i = first;
       i < first + count && (pz_piece (writer->found.cells, i)->is_piece || node->is_list); i++)
    g_array_append_vals (items, pz_piece (writer->found.cells, i), 1);
  for (guint column = 0; column < writer->width; column++)
    g_ptr_array_add (texts,
                     spell (writer,
                            items->len > 0 ? pz_piece (items, MIN (column, items->len - 1)) : NULL,
                            row * writer->width + column));
  while (items->len < count && texts->len > MAX (items->len, 1)
         && g_str_equal (g_ptr_array_index (texts, texts->len - 1), " "))
    g_ptr_array_set_size (texts, (int) texts->len - 1);
  if (aligned)
    keep_aligned (writer, node, items, texts);
  pz_edits_splice (&edits, node, items, texts,
                   items->len > 0 ? cell_gap (writer, pz_piece (items, 0)) : "");
  return pz_edits_apply (&edits, node->from, node->to);
}

/* Columns keep their pitch, unless a cell is too long for it. */
static char *
write_columns (Writer *writer, guint old_row, guint row)
{
  const PzNode *node = pz_piece (writer->found.rows, old_row);
  g_auto (PzEdits) edits = pz_edits_new (writer->tree);
  g_autoptr (GString) line = g_string_new (NULL);
  glong pitch = 0;

  for (guint i = 0; i < writer->found.rows->len; i++)
    pitch = MAX (pitch, g_utf8_strlen (writer->tree->text + pz_piece (writer->found.rows, i)->start,
                                       pz_piece (writer->found.rows, i)->end
                                           - pz_piece (writer->found.rows, i)->start));
  pitch = (pitch + writer->found.width - 1) / MAX (writer->found.width, 1);
  for (guint place = 0; place < writer->width * writer->height; place++)
    pitch = MAX (pitch, g_utf8_strlen (*parts_at (writer, place), -1) + 1);
  for (guint column = 0; column < writer->width; column++)
    {
      const char *code = *parts_at (writer, row * writer->width + column);

      g_string_append_printf (line, "%*s%s", (int) (pitch - g_utf8_strlen (code, -1)), "", code);
    }
  pz_edits_replace (&edits, node->start, node->end, g_strchomp (line->str));
  return pz_edits_apply (&edits, node->from, node->to);
}

/* A row may be wrapped, as in row([1, 2]), and is then copied whole. */
static void
write_rows (Writer *writer, PzEdits *edits)
{
  const PzLayer *layer = writer->layer;
  const GArray *rows = writer->found.rows;
  const gboolean aligned = writer->found.cells->len > 0 && is_aligned (writer);
  g_autoptr (GPtrArray) wrappers = g_ptr_array_new ();
  g_autoptr (GArray) items = g_array_copy ((GArray *) rows);
  g_autoptr (GPtrArray) texts = new_texts ();
  g_autoptr (GString) gap = g_string_new (NULL);

  if (layer->layout == PZ_LAYER_ROWS)
    pz_path_select (writer->tree, writer->level, layer->at, wrappers);
  for (guint i = layer->skip; i < wrappers->len; i++)
    if (writer->tree->syntax != PZ_SYNTAX_GRIDS)
      *pz_piece (items, i - layer->skip) = *(const PzNode *) g_ptr_array_index (wrappers, i);

  for (guint row = 0; row < writer->height && rows->len > 0; row++)
    {
      const guint old = MIN (row, rows->len - 1);
      g_auto (PzEdits) wrapped = pz_edits_new (writer->tree);
      g_autofree char *text = g_strcmp0 (layer->separator, PZ_SEPARATOR_COLUMNS) == 0
                                  ? write_columns (writer, old, row)
                                  : write_row (writer, old, row, aligned);

      pz_edits_replace (&wrapped, pz_piece (rows, old)->from, pz_piece (rows, old)->to, text);
      g_ptr_array_add (
          texts, pz_edits_apply (&wrapped, pz_piece (items, old)->from, pz_piece (items, old)->to));
    }
  if (layer->layout == PZ_LAYER_TEXT && rows->len > 0)
    pz_quoting_append (gap, layer->row_separator != NULL ? layer->row_separator : "\n",
                       pz_piece (rows, 0)->quoting, '"', FALSE);
  pz_edits_splice (edits, NULL, items, texts, gap->len > 0 ? gap->str : NULL);
}

static const PzNode *
find_holder (const Writer *writer)
{
  const char *slash = strrchr (writer->layer->at, '/');
  g_autofree char *path =
      g_strndup (writer->layer->at, slash != NULL ? (gsize) (slash - writer->layer->at) : 0);

  return pz_path_get (writer->tree, writer->level, path);
}

/* A list that breaks its lines after each row still does when the rows are of another length. */
static void
write_flat (Writer *writer, PzEdits *edits)
{
  const GArray *cells = writer->found.cells;
  const guint old_width = writer->found.width;
  g_autoptr (GPtrArray) texts = new_texts ();
  g_autoptr (GString) whole = g_string_new (NULL);

  for (guint place = 0; place < writer->width * writer->height; place++)
    if (writer->layer->layout != PZ_LAYER_ANSWERS
        || writer->content->grid->cells[place] == writer->content->open_cell)
      g_ptr_array_add (
          texts,
          spell (writer, cells->len > 0 ? pz_piece (cells, MIN (texts->len, cells->len - 1)) : NULL,
                 place));
  if (writer->layer->layout == PZ_LAYER_ANSWERS || old_width < 2 || cells->len <= old_width
      || (texts->len == cells->len && old_width == writer->width))
    {
      pz_edits_splice (edits, find_holder (writer), cells, texts,
                       cells->len > 0 ? cell_gap (writer, pz_piece (cells, 0)) : NULL);
      return;
    }
  for (guint i = 0; i < texts->len; i++)
    {
      const PzNode *before = pz_piece (cells, i % writer->width == 0 ? old_width - 1 : 0);

      g_string_append_len (whole, writer->tree->text + before->to,
                           i > 0 ? before[1].from - before->to : 0);
      g_string_append (whole, g_ptr_array_index (texts, i));
    }
  pz_edits_replace (edits, pz_piece (cells, 0)->from, pz_piece (cells, cells->len - 1)->to,
                    whole->str);
}

static void
write_description (Writer *writer, PzEdits *edits)
{
  const PzNode *holder = pz_path_get (writer->tree, writer->level, writer->layer->at);
  PzNode string = holder != NULL ? *pz_node_unwrap (holder) : pz_node_list (NULL, 0, 0);
  g_autoptr (GString) text = g_string_new (NULL);
  const char *colon;
  guint run = 0;

  for (guint place = 0; place < writer->width * writer->height; place++)
    {
      run = is_empty (writer, place) ? run % LONGEST_RUN + 1 : 0;
      if (run > 1)
        text->str[text->len - 1]++;
      else
        g_string_append (text, run == 1 ? "a" : *parts_at (writer, place));
    }
  pz_piece_trim (writer->tree, &string);
  colon = memchr (writer->tree->text + string.start, ':', string.end - string.start);
  if (!string.is_list)
    pz_edits_replace (edits,
                      colon != NULL ? (guint) (colon + 1 - writer->tree->text) : string.start,
                      string.end, text->str);
}

/* Or the area, for an entry that is outside the grid. */
static guint
find_place (const Writer *writer, const PzNode *entry)
{
  const guint area = writer->width * writer->height;
  int row = -1;
  int column = -1;

  return pz_layer_read_place (writer->tree, writer->layer, entry, &row, &column)
                 && (guint) row < writer->height
                 && (guint) column < (writer->layer->row != NULL ? writer->width : area)
             ? (guint) row * writer->width + (guint) column
             : area;
}

/* Entries keep their order, and a new one follows the nearest before it in reading order. */
static void
write_coordinates (Writer *writer, PzEdits *edits)
{
  const guint area = writer->width * writer->height;
  const GArray *entries = writer->found.cells;
  g_autofree gboolean *is_listed = g_new0 (gboolean, area);
  g_autofree guint *places = g_new (guint, entries->len);
  g_autoptr (GPtrArray) texts = new_texts ();
  const PzNode *count = pz_path_get (writer->tree, writer->level, writer->layer->count);
  g_autofree char *number = NULL;
  guint next = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      places[i] = find_place (writer, pz_piece (entries, i));
      if (places[i] < area && (is_empty (writer, places[i]) || is_listed[places[i]]))
        places[i] = area;
      if (places[i] < area)
        is_listed[places[i]] = TRUE;
    }
  for (guint i = 0; i <= entries->len; i++)
    {
      const guint place = i < entries->len ? places[i] : area;

      for (; next < place && (place < area || i == entries->len); next++)
        if (!is_listed[next] && !is_empty (writer, next))
          g_ptr_array_add (texts, spell (writer, NULL, next));
      if (place < area)
        g_ptr_array_add (texts, spell (writer, pz_piece (entries, i), place));
    }
  pz_edits_splice (edits, find_holder (writer), entries, texts, NULL);
  number = g_strdup_printf ("%u", texts->len);
  if (count != NULL)
    pz_edits_set (edits, count, number);
}

PzCell
pz_layer_write (PzTree *tree, const PzNode *level, const PzLayer *layer, PzLayerFrame frame,
                const PzLayerContent *content, PzCellModels *models, PzEdits *edits)
{
  static void (*const writers[PZ_N_LAYER_LAYOUTS]) (Writer * writer, PzEdits * edits) = {
    write_rows,        write_rows,        write_flat, write_flat,
    write_description, write_coordinates, write_flat,
  };
  const PzGrid *grid = content->grid;
  g_auto (PzJsonFault) ignored = { 0 };
  Writer writer = { tree,
                    level,
                    layer,
                    content,
                    models,
                    .width = layer->transposed ? grid->height : grid->width,
                    .height = layer->transposed ? grid->width : grid->height,
                    .failed = PZ_CELL_NONE };

  /* What is wrong with the old cells goes with them. */
  pz_layer_find (tree, level, layer, frame, &writer.found, &ignored);
  writers[layer->layout](&writer, edits);
  pz_layer_cells_clear (&writer.found);
  return writer.failed;
}
