#include "batch/export-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "batch/input.h"
#include "core/error.h"
#include "formats/file.h"
#include "formats/game/write.h"
#include "formats/pack-writer.h"

#define LONGEST_STEM 120 /* bytes */

static GHashTable *
identify_inputs (const GPtrArray *inputs)
{
  GHashTable *identities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; inputs != NULL && i < inputs->len; i++)
    g_hash_table_add (identities, pz_file_identity (g_ptr_array_index (inputs, i)));
  return identities;
}

static gboolean
spares (GFile *file, GHashTable *identities, GError **error)
{
  g_autofree char *identity = pz_file_identity (file);
  g_autofree char *name = NULL;

  if (!g_hash_table_contains (identities, identity))
    return TRUE;
  name = g_file_get_parse_name (file);
  g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID,
               _ ("“%s” is an input or an open pack, and writing there would overwrite your work. "
                  "Choose another place."),
               name);
  return FALSE;
}

gboolean
pz_export_spares_inputs (GFile *file, const GPtrArray *inputs, GError **error)
{
  g_autoptr (GHashTable) identities = identify_inputs (inputs);

  return spares (file, identities, error);
}

static gboolean
write_pack (const PzPack *pack, const PzExportShape *shape, GFile *file, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (GBytes) bytes = shape != NULL
                                 ? pz_game_export (shape->mapping, pack, shape->missing, error)
                                 : pz_pack_write_json (pack, error);

  return bytes != NULL && pz_file_replace (file, bytes, NULL, NULL, cancellable, error);
}

gboolean
pz_export_write (const PzPack *pack, GFile *file, const GPtrArray *inputs,
                 GCancellable *cancellable, GError **error)
{
  return pz_export_spares_inputs (file, inputs, error)
         && write_pack (pack, NULL, file, cancellable, error);
}

static gboolean
is_reserved_on_windows (const char *stem)
{
  const gsize length = strcspn (stem, ".");
  g_autofree char *device = g_ascii_strdown (stem, (gssize) MIN (length, strlen ("com")));
  static const char *const plain[] = { "con", "prn", "aux", "nul", NULL };
  static const char *const numbered[] = { "com", "lpt", NULL };

  if (length == strlen ("com1"))
    return g_strv_contains (numbered, device) && g_ascii_isdigit (stem[length - 1]);
  return length == strlen ("con") && g_strv_contains (plain, device);
}

static char *
safe_stem (const char *id)
{
  g_autofree char *composed = g_utf8_normalize (id != NULL ? id : "", -1, G_NORMALIZE_NFC);
  GString *stem = g_string_new (NULL);

  for (const char *at = composed; at != NULL && *at != '\0' && stem->len < LONGEST_STEM;
       at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);
      const gboolean inner = stem->len > 0 && (*at == '-' || (*at == '.' && at[1] != '.'));

      g_string_append_unichar (stem, inner || g_unichar_isalnum (character) ? character : '_');
    }
  if (stem->len == 0 || is_reserved_on_windows (stem->str))
    g_string_prepend_c (stem, '_');
  return g_string_free (stem, FALSE);
}

/* @taken maps each folded stem to the last number tried behind it, so many twins stay linear. */
static char *
claim_name (GHashTable *taken, const char *stem, const char *suffix)
{
  g_autofree char *folded = g_utf8_casefold (stem, -1);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (taken, folded));

  if (number == 0)
    {
      g_hash_table_insert (taken, g_steal_pointer (&folded), GUINT_TO_POINTER (1));
      return g_strconcat (stem, suffix, NULL);
    }
  /* No stem holds a tilde, so a numbered name never takes that of a later board. */
  g_hash_table_insert (taken, g_steal_pointer (&folded), GUINT_TO_POINTER (++number));
  return g_strdup_printf ("%s~%u%s", stem, number, suffix);
}

GPtrArray *
pz_export_file_names (const PzPack *pack, const char *suffix)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < pz_pack_size (pack); i++)
    {
      g_autofree char *stem = safe_stem (pz_pack_board (pack, i)->id);

      g_ptr_array_add (names, claim_name (taken, stem, suffix));
    }
  return names;
}

static gboolean
make_folder (GFile *folder, GCancellable *cancellable, GError **error)
{
  return g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, cancellable)
             == G_FILE_TYPE_DIRECTORY
         || g_file_make_directory_with_parents (folder, cancellable, error);
}

gboolean
pz_export_write_split (const PzPack *pack, const PzExportShape *shape, GFile *folder,
                       const GPtrArray *inputs, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) identities = identify_inputs (inputs);
  g_autoptr (GPtrArray) names =
      pz_export_file_names (pack, shape != NULL ? shape->suffix : ".json");
  g_autoptr (PzPack) single = pz_pack_copy (pack);

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, g_ptr_array_index (names, i));

      if (!spares (file, identities, error))
        return FALSE;
    }
  if (!make_folder (folder, cancellable, error))
    return FALSE;

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, g_ptr_array_index (names, i));

      g_ptr_array_set_size (single->boards, 0);
      pz_pack_add (single, pz_pack_board (pack, i));
      if (!write_pack (single, shape, file, cancellable, error))
        return FALSE;
    }
  return TRUE;
}

/* Whatever else a game keeps in the folder is none of our business. */
static gboolean
is_split_export (GFile *file, GCancellable *cancellable)
{
  g_autoptr (PzInput) input = pz_input_new ();
  const PzPack *pack;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
    return FALSE;
  pz_input_add_file (input, file, NULL, cancellable);
  pack = input->sources->len == 1 ? pz_input_source (input, 0)->pack : NULL;
  return pack != NULL && pz_pack_size (pack) == 1
         && pz_members_get (pz_pack_board (pack, 0)->members, "score") != NULL;
}

void
pz_export_remark_leftovers (PzOutcome *outcome, GFile *folder, const GPtrArray *inputs,
                            GCancellable *cancellable)
{
  g_autoptr (GHashTable) current = identify_inputs (inputs);
  g_autoptr (GPtrArray) names = pz_export_file_names (outcome->pack, ".json");
  g_autoptr (GPtrArray) files = pz_file_list (folder, cancellable, NULL);

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, g_ptr_array_index (names, i));

      g_hash_table_add (current, pz_file_identity (file));
    }
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      GFile *file = g_ptr_array_index (files, i);
      g_autofree char *name = g_file_get_basename (file);
      g_autofree char *shown = g_filename_display_name (name);

      if (g_str_has_suffix (name, ".json") && spares (file, current, NULL)
          && is_split_export (file, cancellable))
        pz_outcome_remark (outcome, PZ_REMARK_NOTE, NULL,
                           _ ("“%s” is left over from an earlier export."), shown);
    }
}
