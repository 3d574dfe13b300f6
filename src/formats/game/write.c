#include "formats/game/write.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"
#include "formats/file-limit.h"
#include "formats/game/document.h"
#include "formats/game/path.h"
#include "formats/game/write/arrange.h"
#include "formats/game/write/compare.h"
#include "formats/game/write/level.h"
#include "formats/game/write/match.h"
#include "formats/game/write/sample.h"

typedef struct
{
  const PzGameDocument *document;
  const GPtrArray *slots; /* PzNode */
  const PzPack *pack;
  const guint *matches; /* for each board, its slot; NULL in an export, where all are new */
  GPtrArray *missing;
  GCancellable *cancellable;
} Rewrite;

static const PzBoard *
old_board (const Rewrite *rewrite, guint index)
{
  return rewrite->matches != NULL && rewrite->matches[index] != PZ_NO_MATCH
             ? pz_pack_board (rewrite->document->pack, rewrite->matches[index])
             : NULL;
}

static gpointer
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, message);
  return NULL;
}

static gpointer
blame (const PzBoard *board, GError **error)
{
  g_prefix_error (error, "%s: ", pz_board_name (board));
  return NULL;
}

static void
clear_level (gpointer data)
{
  g_free (((PzArrangedLevel *) data)->text);
}

/* A new level takes the shape of the one before it, or in an export of the one in its place. */
static GArray *
spell_levels (const Rewrite *rewrite, PzEdits *edits, GError **error)
{
  const PzLevels *levels = &rewrite->document->levels;
  g_autoptr (PzLevelWriter) writer =
      pz_level_writer_new (levels, rewrite->missing, rewrite->cancellable);
  g_autoptr (GArray) spelled = g_array_new (FALSE, FALSE, sizeof (PzArrangedLevel));
  PzArrangedLevel level = { 0 };

  g_array_set_clear_func (spelled, clear_level);
  for (guint i = 0; i < pz_pack_size (rewrite->pack); i++)
    {
      const PzBoard *board = pz_pack_board (rewrite->pack, i);
      const PzBoard *old = old_board (rewrite, i);

      level.is_new = old == NULL;
      level.slot = old != NULL                ? rewrite->matches[i]
                   : rewrite->matches == NULL ? MIN (i, rewrite->slots->len - 1)
                                              : level.slot;
      level.text =
          board->puzzle->kind == levels->mapping->kind
              ? pz_level_writer_write (writer, g_ptr_array_index (rewrite->slots, level.slot), old,
                                       board, edits, error)
              : refuse (error, _ ("The game’s levels are of another kind of puzzle"));
      if (level.text == NULL)
        return blame (board, error);
      g_array_append_val (spelled, level);
    }
  return g_steal_pointer (&spelled);
}

static gboolean
is_name_part (char character)
{
  return g_ascii_isalnum (character) || character == '_';
}

/* A program that lists its levels by their names would lack a new one, or miss an old one. */
static gboolean
is_named_elsewhere (const PzTree *tree, const PzNode *level)
{
  const char *name = level->name != NULL && g_ascii_isalpha (*level->name) ? level->name : NULL;

  for (const char *at = name != NULL ? strstr (tree->text, name) : NULL; at != NULL;
       at = strstr (at + 1, name))
    if ((at < tree->text + level->from || at >= tree->text + level->to)
        && (at == tree->text || !is_name_part (at[-1])) && !is_name_part (at[strlen (name)]))
      return TRUE;
  return FALSE;
}

/* Whether the code around a level is its own, as a function is, or only its exact name finds it. */
static gboolean
is_singled_out (const PzTree *tree, const PzMapping *mapping, const PzNode *level)
{
  const char *path = g_ptr_array_index (mapping->levels, mapping->levels->len - 1);

  if (tree->syntax == PZ_SYNTAX_TUPLES)
    return strchr (tree->text, '{') != NULL;
  return tree->syntax == PZ_SYNTAX_SOURCE
         && (g_str_has_prefix (tree->text + level->from, "return")
             || is_named_elsewhere (tree, level)
             || (level->name != NULL && g_str_has_suffix (path, level->name)));
}

/* The name of a layer or a field that each level has outside itself, as a new string; or NULL.
 */
static char *
find_counterpart (const PzMapping *mapping)
{
  const char *path =
      mapping->solution.layers->len > 0 ? pz_grid_mapping_layer (&mapping->solution, 0)->at : "";

  for (guint i = 0; i < mapping->grid.layers->len && *path != '.'; i++)
    path = pz_grid_mapping_layer (&mapping->grid, i)->at;
  for (guint i = 0; i < mapping->fields->len && *path != '.'; i++)
    if (!g_strv_contains ((const char *const[]){ "width", "height", NULL },
                          g_array_index (mapping->fields, PzPair, i).key))
      path = g_array_index (mapping->fields, PzPair, i).value;
  return *path == '.' ? pz_path_last_name (path) : NULL;
}

static gboolean
can_arrange (const Rewrite *rewrite, const GArray *levels, GError **error)
{
  const PzNode *last = g_ptr_array_index (rewrite->slots, rewrite->slots->len - 1);
  const PzMapping *mapping = rewrite->document->levels.mapping;
  g_autofree char *counterpart = find_counterpart (mapping);
  gboolean keeps_names = levels->len == rewrite->slots->len;
  gboolean keeps_places = keeps_names;

  for (guint i = 0; i < levels->len && rewrite->matches != NULL; i++)
    {
      keeps_names &= !g_array_index (levels, PzArrangedLevel, i).is_new;
      keeps_places &= rewrite->matches[i] == i;
    }
  if (levels->len == 0)
    refuse (error, _ ("A game’s file needs at least one level"));
  else if (levels->len > 1 && last->parent == NULL)
    refuse (error, _ ("A file of this game holds only one level"));
  else if (!keeps_places && counterpart != NULL)
    g_set_error (
        error, PZ_ERROR, PZ_ERROR_INVALID,
        _ ("The game keeps “%s” apart from its levels, so none can be added, removed or moved"),
        counterpart);
  else if (!keeps_names && is_singled_out (rewrite->document->tree, mapping, last))
    refuse (error,
            _ ("The game’s code names its levels one by one, so none can be added or removed"));
  else
    return TRUE;
  return FALSE;
}

static char *
rewrite_text (const Rewrite *rewrite, GError **error)
{
  const PzGameDocument *document = rewrite->document;
  g_auto (PzEdits) edits = pz_edits_new (document->tree);
  g_autoptr (GArray) levels = spell_levels (rewrite, &edits, error);
  const PzNode *count =
      pz_path_get (document->tree, document->tree->root, document->levels.mapping->count);
  g_autofree char *number = NULL;

  if (levels == NULL || !can_arrange (rewrite, levels, error))
    return NULL;
  pz_levels_arrange (&edits, rewrite->slots, levels);
  number = g_strdup_printf ("%u", document->levels.nodes->len - rewrite->slots->len + levels->len);
  if (count != NULL && levels->len != rewrite->slots->len)
    pz_edits_set (&edits, count, number);
  return pz_edits_apply (&edits, 0, document->tree->length);
}

static gboolean
reads_back (const Rewrite *rewrite, const char *text, GError **error)
{
  const PzGameDocument *document = rewrite->document;
  g_autoptr (PzGameDocument) back =
      pz_game_document_parse (g_strdup (text), "", document->levels.mapping);
  const guint unread = document->levels.nodes->len - rewrite->slots->len;

  if (pz_pack_size (back->pack) != pz_pack_size (rewrite->pack) || back->problems->len != unread)
    {
      const PzProblem *problem =
          back->problems->len > 0 ? g_ptr_array_index (back->problems, 0) : NULL;

      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, "%s%s%s",
                   _ ("The game’s file cannot hold these levels"), problem != NULL ? ": " : "",
                   problem != NULL ? problem->message : "");
      return FALSE;
    }
  for (guint i = 0; i < pz_pack_size (back->pack); i++)
    if (!pz_level_compare (old_board (rewrite, i), pz_pack_board (rewrite->pack, i),
                           pz_pack_board (back->pack, i), error))
      return blame (pz_pack_board (rewrite->pack, i), error) != NULL;
  return TRUE;
}

static GBytes *
encode (const char *text, const char *charset, GError **error)
{
  gsize length = strlen (text);
  char *data = g_str_equal (charset, "UTF-8")
                   ? g_strdup (text)
                   : g_convert (text, -1, charset, "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) bytes = data != NULL ? g_bytes_new_take (data, length) : NULL;

  if (bytes == NULL)
    g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
                 _ ("The file’s encoding, %s, cannot hold all of its text"), charset);
  else if (length > PZ_MAX_FILE_SIZE)
    g_set_error (error, PZ_ERROR, PZ_ERROR_LIMIT, _ ("The file is larger than the limit of %u MiB"),
                 PZ_MAX_FILE_MEBIBYTES);
  else
    return g_steal_pointer (&bytes);
  return NULL;
}

static gboolean
has_levels (const PzGameDocument *document, const GPtrArray *slots, GError **error)
{
  if (slots->len == 0)
    refuse (error, ((const PzProblem *) g_ptr_array_index (document->problems, 0))->message);
  return slots->len > 0;
}

static char *
write_back_text (const PzGameDocument *document, const PzPack *edited, GCancellable *cancellable,
                 GError **error)
{
  g_autofree guint *matches = pz_boards_match (document->pack, edited);
  const Rewrite rewrite = { document, document->nodes, edited, matches, NULL, cancellable };
  g_autofree char *text =
      has_levels (document, document->nodes, error) ? rewrite_text (&rewrite, error) : NULL;

  return text != NULL && reads_back (&rewrite, text, error) ? g_steal_pointer (&text) : NULL;
}

GBytes *
pz_game_write_back (GBytes *bytes, const PzMapping *mapping, const PzPack *edited,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (PzGameDocument) document = pz_game_document_open (bytes, "", mapping);
  g_autoptr (GBytes) unchanged = encode (document->text, document->charset, NULL);
  g_autofree char *text = NULL;

  if (!pz_text_is_empty (edited->title))
    return refuse (error, _ ("The game’s file cannot hold the title of a pack"));
  text = write_back_text (document, edited, cancellable, error);
  if (text != NULL && (unchanged == NULL || !g_bytes_equal (unchanged, bytes)))
    return refuse (error, _ ("The file’s encoding would not give the same bytes back"));
  return text != NULL ? encode (text, document->charset, error) : NULL;
}

PzMapping *
pz_game_take_sample (GBytes *bytes, const PzMapping *mapping, GError **error)
{
  g_autoptr (PzGameDocument) document = pz_game_document_open (bytes, "", mapping);
  g_autoptr (PzPack) few = NULL;
  g_autofree char *text = NULL;
  PzMapping *shape;

  if (!has_levels (document, document->nodes, error))
    return NULL;
  few = pz_boards_pick_telling (document);
  text = write_back_text (document, few, NULL, NULL);
  shape = pz_mapping_copy (mapping);
  shape->sample = pz_mapping_keep (shape, text != NULL ? text : document->text);
  shape->encoding =
      g_str_equal (document->charset, "UTF-8") ? NULL : pz_mapping_keep (shape, document->charset);
  return shape;
}

static void
add_once (GPtrArray *sentences, char *sentence)
{
  if (g_ptr_array_find_with_equal_func (sentences, sentence, g_str_equal, NULL))
    g_free (sentence);
  else
    g_ptr_array_add (sentences, sentence);
}

static gboolean
is_omitted (const PzMapping *mapping, const char *path)
{
  for (guint i = 0; i < mapping->omit->len; i++)
    {
      const char *omitted = g_ptr_array_index (mapping->omit, i);

      if (g_str_has_prefix (path, omitted) && strchr ("/", path[strlen (omitted)]) != NULL)
        return TRUE;
    }
  return FALSE;
}

static PzMapping *
unbind_omitted (const PzMapping *mapping)
{
  PzMapping *copy = pz_mapping_copy (mapping);

  for (guint i = copy->fields->len; i-- > 0;)
    if (is_omitted (copy, g_array_index (copy->fields, PzPair, i).value))
      g_array_remove_index (copy->fields, i);
  if (copy->solution.layers->len > 0
      && is_omitted (copy, pz_grid_mapping_layer (&copy->solution, 0)->at))
    g_array_set_size (copy->solution.layers, 0);
  return copy;
}

GBytes *
pz_game_export (const PzMapping *shape, const PzPack *exported, GPtrArray *missing, GError **error)
{
  g_autoptr (PzMapping) mapping = unbind_omitted (shape);
  char *sample = pz_sample_prepare (mapping, error);
  g_autoptr (PzGameDocument) document =
      sample != NULL ? pz_game_document_parse (sample, "", mapping) : NULL;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const Rewrite rewrite = { document, document != NULL ? document->levels.nodes : NULL, exported,
                            NULL, names };
  g_autofree char *text = document != NULL && has_levels (document, rewrite.slots, error)
                              ? rewrite_text (&rewrite, error)
                              : NULL;

  if (text != NULL && mapping->minify && mapping->syntax > PZ_SYNTAX_JSON_LINES)
    return refuse (error, _ ("Only JSON can be minified"));
  if (text != NULL && mapping->minify)
    pz_sample_minify (text);
  if (text == NULL || !reads_back (&rewrite, text, error))
    return NULL;
  for (guint i = 0; i < names->len; i++)
    add_once (missing,
              g_strdup_printf (_ ("The game’s field “%s” is missing: a board has no member "
                                  "of that name, and the sample gives no one value for it."),
                               (const char *) g_ptr_array_index (names, i)));
  return encode (text, mapping->encoding != NULL ? mapping->encoding : "UTF-8", error);
}
