#include "editor/read-preview.h"

#include "editor/files.h"
#include "editor/read-choices.h"
#include "formats/encoding.h"
#include "formats/file.h"
#include "formats/game/detect.h"
#include "formats/game/infer.h"
#include "formats/game/mapping-json.h"
#include "formats/spelling/cell.h"

/* Takes @mapping, unless @mappings have its like. */
static void
add_candidate (GPtrArray *mappings, PzMapping *mapping)
{
  g_autoptr (PzMapping) candidate = mapping;
  g_autofree char *json = pz_mapping_is_standard (mapping) ? NULL : pz_mapping_to_json (mapping);

  for (guint i = 0; i < mappings->len; i++)
    {
      const PzMapping *other = g_ptr_array_index (mappings, i);
      g_autofree char *known = pz_mapping_is_standard (other) ? NULL : pz_mapping_to_json (other);

      if (g_strcmp0 (json, known) == 0)
        return;
    }
  g_ptr_array_add (mappings, g_steal_pointer (&candidate));
}

static PzMapping *
new_standard (const PzKind *kind, const PzReadOptions *chosen)
{
  PzMapping *mapping = pz_mapping_new (kind, PZ_SYNTAX_GRIDS);

  mapping->encoding = pz_mapping_keep (mapping, chosen->encoding);
  pz_mapping_set_rules (mapping, chosen->rules);
  return mapping;
}

/* Something to start from, where nothing in the file looks like levels. */
static PzMapping *
new_plain_rows (const PzKind *kind, const PzReadOptions *chosen)
{
  PzMapping *mapping = new_standard (kind, chosen);

  mapping->separator = kind->spaced ? " " : "";
  g_ptr_array_add (mapping->levels, (gpointer) "level");
  pz_mapping_add_layer (mapping, mapping->grid.layers,
                        &(PzLayer){ PZ_LAYER_ROWS, "rows/*", mapping->separator });
  return mapping;
}

static GPtrArray *
list_mappings (GBytes *bytes, const PzSource *source, const PzReadOptions *chosen)
{
  GPtrArray *mappings = g_ptr_array_new_with_free_func ((GDestroyNotify) pz_mapping_free);
  g_autoptr (PzInference) inference = pz_game_infer (bytes, chosen->encoding);
  const PzKind *kind = source != NULL && pz_pack_size (source->pack) > 0
                           ? pz_pack_board (source->pack, 0)->puzzle->kind
                           : pz_spelling_unmarked ()->kind;

  if (source != NULL)
    add_candidate (mappings, source->info.format == &pz_game_format
                                 ? pz_mapping_copy (source->info.mapping)
                                 : new_standard (kind, chosen));
  for (guint i = 0; i < inference->mappings->len; i++)
    add_candidate (mappings, pz_mapping_copy (g_ptr_array_index (inference->mappings, i)));
  if (inference->mappings->len == 0)
    add_candidate (mappings, new_plain_rows (kind, chosen));
  add_candidate (mappings, new_standard (kind, chosen));
  return mappings;
}

PzReadCandidates *
pz_read_candidates_find (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (PzInput) input = NULL;
  g_autofree char *uri = g_file_get_uri (file);
  PzReadCandidates candidates = { pz_file_load (file, NULL, cancellable, error) };
  const PzReadOptions *chosen;

  if (candidates.bytes == NULL)
    return NULL;
  input = pz_file_read (file, cancellable);
  chosen = g_hash_table_lookup (input->options_by_uri, uri);
  candidates.mappings =
      list_mappings (candidates.bytes, input->sources->len > 0 ? pz_input_source (input, 0) : NULL,
                     chosen != NULL ? chosen : &input->options);
  return g_atomic_rc_box_dup (sizeof candidates, &candidates);
}

PzReadCandidates *
pz_read_candidates_ref (const PzReadCandidates *candidates)
{
  return g_atomic_rc_box_acquire ((PzReadCandidates *) candidates);
}

static void
clear_candidates (gpointer data)
{
  PzReadCandidates *candidates = data;

  g_bytes_unref (candidates->bytes);
  g_ptr_array_unref (candidates->mappings);
}

void
pz_read_candidates_unref (PzReadCandidates *candidates)
{
  g_atomic_rc_box_release_full (candidates, clear_candidates);
}

static PzGameFile *
read_standard (GBytes *bytes, const PzMapping *mapping, GPtrArray *problems)
{
  g_autofree char *rules = pz_mapping_spell_rules (mapping, NULL);
  g_autoptr (GPtrArray) repeated = pz_problems_new ();
  const PzReadOptions options = { .encoding = mapping->encoding, .rules = rules };
  PzGameFile *file = g_new (PzGameFile, 1);
  const char *assumed;
  gsize length;
  g_autofree char *text =
      pz_encoding_decode (g_bytes_ref (bytes), "", mapping->encoding, &assumed, &length, repeated);

  file->text = text != NULL ? g_strndup (text, length) : g_strdup ("");
  file->pack = pz_read_and_free_bytes (g_bytes_ref (bytes), "", &options, NULL, problems);
  file->spans = g_array_new (FALSE, FALSE, sizeof (PzSpan));
  return file;
}

PzReadPreview *
pz_read_preview_new (GBytes *bytes, const PzMapping *mapping)
{
  PzReadPreview *preview = g_new (PzReadPreview, 1);

  preview->problems = pz_problems_new ();
  preview->file = pz_mapping_is_standard (mapping)
                      ? read_standard (bytes, mapping, preview->problems)
                      : pz_game_read (bytes, "", mapping, preview->problems);
  return preview;
}

void
pz_read_preview_free (PzReadPreview *preview)
{
  pz_game_file_free (preview->file);
  g_ptr_array_unref (preview->problems);
  g_free (preview);
}

gboolean
pz_read_preview_remember (const GPtrArray *files, const PzMapping *mapping, GError **error)
{
  g_autofree char *rules = pz_mapping_spell_rules (mapping, NULL);
  const PzReadOptions standard = { .encoding = mapping->encoding, .rules = rules };
  const PzReadOptions mapped = { .encoding = mapping->encoding, .mapping = mapping };

  return pz_read_choices_store (files, pz_mapping_is_standard (mapping) ? &standard : &mapped,
                                error);
}
