#include "formats/game/write/level.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/check.h"
#include "core/codec.h"
#include "core/error.h"
#include "formats/game/path.h"
#include "formats/game/syntax.h"
#include "formats/game/write/grid.h"
#include "formats/game/write/members.h"
#include "formats/game/write/numbering.h"

struct PzLevelWriter
{
  const PzLevels *levels;
  GPtrArray *missing;
  GCancellable *cancellable;
  PzGridWriter *grid;
  PzGridWriter *solution;
  PzNumbering *numbering;
  GHashTable *agreed; /* for the path of a field, whether all levels have the same there */
};

/* One level in the making. */
typedef struct
{
  PzLevelWriter *writer;
  const PzNode *level;
  const PzBoard *old;
  const PzBoard *board;
  PzBoard *solved; /* with what follows from its grid; NULL until it is needed */
  PzEdits edits;
} Job;

PzLevelWriter *
pz_level_writer_new (const PzLevels *levels, GPtrArray *missing, GCancellable *cancellable)
{
  const PzLevelWriter writer = {
    levels,
    missing,
    cancellable,
    pz_grid_writer_new (levels, &levels->mapping->grid, levels->legend),
    pz_grid_writer_new (levels, &levels->mapping->solution, levels->solution_legend),
    pz_numbering_new (levels, missing != NULL),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  return g_memdup2 (&writer, sizeof writer);
}

void
pz_level_writer_free (PzLevelWriter *writer)
{
  pz_grid_writer_free (writer->grid);
  pz_grid_writer_free (writer->solution);
  pz_numbering_free (writer->numbering);
  g_hash_table_unref (writer->agreed);
  g_free (writer);
}

static gboolean
refuse_unknown (const char *member, GError **error)
{
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("The game stores its “%s”, and none could be found for it"), member);
  return FALSE;
}

static gboolean
solve (Job *job, const char *wanted, GError **error)
{
  const PzBudget budget = { job->board->effort, job->writer->cancellable };
  g_autoptr (PzReport) report = job->solved == NULL ? pz_check (job->board, &budget, error) : NULL;
  g_autoptr (PzPuzzle) puzzle = NULL;

  if (report == NULL || report->solution == NULL)
    return job->solved != NULL || (report != NULL && refuse_unknown (wanted, error));
  puzzle = pz_puzzle_copy (job->board->puzzle);
  pz_puzzle_set_solution (puzzle, report->solution);
  job->solved = pz_board_with_puzzle (job->board, puzzle);
  puzzle->kind->codec->prepare_export (job->solved, report);
  return TRUE;
}

static gboolean
shows_answers (const GArray *legend)
{
  for (guint i = 0; i < legend->len; i++)
    if (strchr (g_array_index (legend, PzPair, i).key, ' ') != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_unbound_solution (const PzLevels *levels, const PzNode *node)
{
  const PzGridMapping *bound = &levels->mapping->solution;
  g_autofree char *stem = g_strndup (node->name != NULL ? node->name : "",
                                     node->name != NULL ? strcspn (node->name, "0123456789") : 0);

  return pz_name_has_word (node->name, "solu answer")
         && !pz_name_has_word (node->name, "check show is has get find verify print")
         && (bound->layers->len == 0 || *pz_grid_mapping_layer (bound, 0)->at != '.'
             || strstr (pz_grid_mapping_layer (bound, 0)->at, stem) == NULL)
         && (node->is_list ? node->n_items > 0 && node->end - node->start > 16
                           : node->open > 0 && strlen (node->text) > 16)
         && !g_ptr_array_find (levels->nodes, node, NULL);
}

/* A solution that the mapping does not bind would go stale unseen. An export can leave out one that
 * is inside the level. */
static gboolean
spares_solutions (const Job *job, GError **error)
{
  const PzLevels *levels = job->writer->levels;
  g_autoptr (GPtrArray) fields =
      job->writer->missing == NULL
          ? pz_level_other_fields (levels->tree, levels->mapping, job->level)
          : g_ptr_array_new ();

  for (const PzNode *node = job->level; node->parent != NULL; node = node->parent)
    for (const PzNode *other = node->parent->first; other != NULL && other->name != NULL;
         other = other->next)
      if (other != node && other->name != node->name)
        g_ptr_array_add (fields, (gpointer) other);
  for (guint i = 0; i < fields->len; i++)
    if (is_unbound_solution (levels, g_ptr_array_index (fields, i)))
      {
        g_set_error (
            error, PZ_ERROR, PZ_ERROR_INVALID,
            _ ("“%s” is no solution that the mapping can read, so it could not follow the grid"),
            ((const PzNode *) g_ptr_array_index (fields, i))->name);
        return FALSE;
      }
  return TRUE;
}

static gboolean
write_size (Job *job, const char *side, guint size, guint old_size, GError **error)
{
  const PzLevels *levels = job->writer->levels;
  const char *path = pz_pairs_value (levels->mapping->fields, side);
  const PzNode *field =
      path != NULL && *path != '=' ? pz_path_get (levels->tree, job->level, path) : NULL;
  const char *dots = field != NULL && !field->is_list ? strstr (field->text, "..") : NULL;
  g_autofree char *text =
      dots != NULL ? g_strdup_printf ("%c..%u", *field->text, size - (*field->text == '0'))
                   : g_strdup_printf ("%u", size);

  if (path == NULL || size == old_size)
    return TRUE;
  if (field == NULL
      || (levels->nodes->len > 1 && (field->from < job->level->from || field->to > job->level->to)))
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("All of the game’s levels have one size"));
      return FALSE;
    }
  pz_edits_set (&job->edits, field, text);
  return TRUE;
}

/* An array may state its size, as in new int[7, 9] or int cells[7][9]. */
static void
write_dimensions (Job *job)
{
  static const char *const gaps[] = { ",", ", ", "][" };
  const PzLevels *levels = job->writer->levels;
  const PzLayer *layer = pz_grid_mapping_layer (&levels->mapping->grid, 0);
  const PzNode *row = pz_path_get (levels->tree, job->level, layer->at);
  const PzGrid *grid = job->board->puzzle->grid;

  if (row == NULL || !row->is_list || row->parent == NULL || layer->layout != PZ_LAYER_ROWS
      || layer->transposed)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (gaps); i++)
    {
      const PzNode *rows = row->parent;
      const char *text = levels->tree->text;
      g_autofree char *old = g_strdup_printf ("[%u%s%u]", rows->n_items, gaps[i], row->n_items);
      g_autofree char *new = g_strdup_printf ("[%u%s%u]", grid->height, gaps[i], grid->width);
      const char *at = g_strstr_len (text + rows->from, rows->start - rows->from, old);

      if (at != NULL)
        pz_edits_replace (&job->edits, (guint) (at - text),
                          (guint) (at - text) + (guint) strlen (old), new);
    }
}

static gboolean
write_grids (Job *job, GError **error)
{
  PzLevelWriter *writer = job->writer;
  const PzMapping *mapping = writer->levels->mapping;
  const PzPuzzle *puzzle = job->board->puzzle;
  const PzPuzzle *old = job->old != NULL ? job->old->puzzle : NULL;
  const PzLayerFrame frame =
      pz_code_grid_read_frame (writer->levels->tree, job->level, mapping->fields);
  const PzGrid *solution = puzzle->solution;
  const gboolean is_redrawn = old == NULL || !pz_grid_equal (old->grid, puzzle->grid);
  const gboolean stores_one =
      old != NULL ? old->solution != NULL || old->unread_solution.json != NULL
                  : mapping->solution.layers->len > 0 || shows_answers (mapping->grid.legend);

  if (is_redrawn && !spares_solutions (job, error))
    return FALSE;
  if (stores_one && (solution == NULL || (is_redrawn && !puzzle->kind->verify (puzzle, solution))))
    {
      if (!solve (job, "solution", solution == NULL ? error : NULL) && solution == NULL)
        return FALSE;
      solution = job->solved != NULL ? job->solved->puzzle->solution : solution;
    }
  write_dimensions (job);
  return write_size (job, "width", puzzle->grid->width, frame.width, error)
         && write_size (job, "height", puzzle->grid->height, frame.height, error)
         && pz_grid_writer_write (writer->grid, job->level, puzzle->grid, solution, &job->edits,
                                  error)
         && (!stores_one
             || pz_grid_writer_write (writer->solution, job->level, puzzle->grid, solution,
                                      &job->edits, error));
}

static void
add_missing (const Job *job, const PzNode *field, GPtrArray *unfilled)
{
  g_autofree char *name = pz_path_step (field, FALSE);

  g_ptr_array_add (unfilled, (gpointer) field);
  if (!g_ptr_array_find_with_equal_func (job->writer->missing, name, g_str_equal, NULL))
    g_ptr_array_add (job->writer->missing, g_steal_pointer (&name));
}

/* What follows from the puzzle is worked out where the board lacks it. */
static gboolean
write_member (Job *job, const PzPair *pair, const PzNode *field, const PzNode *value,
              GPtrArray *unfilled, GError **error)
{
  const PzLevels *levels = job->writer->levels;
  const gboolean follows = g_str_equal (pair->key, "par") || g_str_equal (pair->key, "decoys");
  g_auto (PzBoardMembers) derived = { 0 };

  if (value == NULL && follows)
    {
      if (!solve (job, pair->key, error))
        return FALSE;
      derived = pz_board_members_new (job->solved);
      value = pz_board_members_get (&derived, pair->key);
      if (value == NULL)
        return refuse_unknown (pair->key, error);
    }
  if (value != NULL && (g_str_equal (pair->key, "tray") || g_str_equal (pair->key, "decoys")))
    pz_field_assign_tiles (&job->edits, levels, job->level, pair->value, value);
  else if (value != NULL)
    pz_field_assign (&job->edits, field, value);
  else if (pz_member_is_reserved (levels->mapping->kind, pair->key) && field->open > 0
           && !field->is_list)
    pz_edits_set (&job->edits, field, "");
  else if (job->writer->missing != NULL)
    add_missing (job, field, unfilled);
  return TRUE;
}

static gboolean
write_members (Job *job, const PzBoardMembers *members, GPtrArray *unfilled, GError **error)
{
  const PzLevels *levels = job->writer->levels;
  const GArray *fields = levels->mapping->fields;
  g_auto (PzBoardMembers) before = pz_board_members_new (job->old);
  const gboolean is_changed =
      job->old == NULL || !pz_puzzle_equal (job->old->puzzle, job->board->puzzle);

  for (guint i = 0; i < fields->len; i++)
    {
      const PzPair *pair = &g_array_index (fields, PzPair, i);
      const PzNode *field = pz_path_get (levels->tree, job->level, pair->value);
      const PzNode *value = pz_board_members_get (members, pair->key);

      if (field == NULL || g_str_equal (pair->key, "width") || g_str_equal (pair->key, "height")
          || (job->old != NULL && pz_nodes_equal (value, pz_board_members_get (&before, pair->key))
              && !(is_changed && g_str_equal (pair->key, "decoys"))))
        continue;
      if (job->old == NULL && pz_numbering_fills (pair->key, field, job->board))
        pz_numbering_write (job->writer->numbering, pair->key, field, &job->edits);
      else if (!write_member (job, pair, field, value, unfilled, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
all_agree (const Job *job, const PzNode *field)
{
  const PzLevels *levels = job->writer->levels;
  g_autofree char *path = pz_path_between (job->level, field);
  gboolean agree = TRUE;
  gpointer known;

  if (g_hash_table_lookup_extended (job->writer->agreed, path, NULL, &known))
    return GPOINTER_TO_INT (known);
  for (guint i = 0; i < levels->nodes->len && agree; i++)
    agree = pz_nodes_equal (field,
                            pz_path_get (levels->tree, g_ptr_array_index (levels->nodes, i), path));
  g_hash_table_insert (job->writer->agreed, g_steal_pointer (&path), GINT_TO_POINTER (agree));
  return agree;
}

/* A text cannot stand where the game expects a number, nor our grid in its place. */
static gboolean
can_fill (const PzNode *field, const PzNode *value)
{
  static const char *const own[] = { "kind", "grid", "solution", NULL };
  int number;

  return value != NULL && !g_strv_contains (own, value->name)
         && !(pz_node_integer (field, &number) && value->open > 0
              && !pz_node_integer (value, &number));
}

static void
write_other_fields (Job *job, const PzBoardMembers *members, GPtrArray *unfilled)
{
  const PzLevels *levels = job->writer->levels;
  g_autoptr (GPtrArray) fields = pz_level_other_fields (levels->tree, levels->mapping, job->level);

  for (guint i = 0; i < fields->len; i++)
    {
      const PzNode *field = g_ptr_array_index (fields, i);
      const PzNode *value = field->name != NULL && *field->name != '\0'
                                ? pz_board_members_get (members, field->name)
                                : NULL;

      /* A heading that is not bound as the title is a marker of the game's. */
      if (pz_syntax_has_blocks (levels->tree->syntax) && g_strcmp0 (field->name, "title") == 0)
        continue;
      if (can_fill (field, value) && g_strcmp0 (value->name, field->name) == 0)
        pz_field_assign (&job->edits, field, value);
      else if (job->writer->missing != NULL
               && (is_unbound_solution (levels, field) || !all_agree (job, field)))
        add_missing (job, field, unfilled);
    }
}

char *
pz_level_writer_write (PzLevelWriter *writer, const PzNode *level, const PzBoard *old,
                       const PzBoard *board, PzEdits *outer, GError **error)
{
  Job job = { writer, level, old, board, .edits = pz_edits_new (writer->levels->tree) };
  g_auto (PzBoardMembers) members = pz_board_members_new (board);
  g_autoptr (GPtrArray) unfilled = g_ptr_array_new ();
  const gboolean is_same = old != NULL && pz_puzzle_equal (old->puzzle, board->puzzle);
  char *text = NULL;

  if ((is_same || write_grids (&job, error)) && write_members (&job, &members, unfilled, error))
    {
      if (old == NULL)
        {
          write_other_fields (&job, &members, unfilled);
          pz_numbering_finish_level (writer->numbering, level, &job.edits);
        }
      pz_edits_remove_fields (&job.edits, unfilled);
      text = pz_edits_apply (&job.edits, level->from, level->to);
      pz_edits_copy_outside (&job.edits, level, outer);
    }
  g_clear_pointer (&job.solved, pz_board_unref);
  pz_edits_clear (&job.edits);
  return text;
}
