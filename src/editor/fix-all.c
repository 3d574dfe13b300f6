#include "editor/fix-all.h"

#include "batch/similar.h"
#include "batch/write-back.h"
#include "core/check.h"
#include "core/house-rules.h"
#include "editor/files.h"
#include "editor/selection.h"
#include "editor/workspace.h"

typedef struct
{
  PzInput *input;
  const PzSource *source; /* of @input */
  PzPack *pack;
} FixedFile;

static void
free_file (gpointer data)
{
  FixedFile *file = data;

  pz_input_unref (file->input);
  pz_pack_unref (file->pack);
  g_free (file);
}

/* A pack that only imported from the file does not stand for it. */
static PzDocument *
find_document (const GPtrArray *documents, PzDocument *home, const PzSource *source)
{
  for (guint i = 0; source->file != NULL && i < documents->len; i++)
    {
      GFile *file = pz_document_get_origin (g_ptr_array_index (documents, i))->file;

      if (file != NULL && g_file_equal (file, source->file))
        return g_ptr_array_index (documents, i);
    }
  return source->file != NULL ? pz_workspace_find_saving_to (documents, source->file) : home;
}

/* The open board may have got a new title since, which it keeps. */
static void
add_replacement (GHashTable *replacements, PzDocument *document, const PzProposal *proposal)
{
  const PzEntry entry = { proposal->source, proposal->index, proposal->before };
  const PzPack *pack = pz_document_get_pack (document);
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_autoptr (PzHouseRules) rules = NULL;
  g_autoptr (PzBoard) replacement = NULL;
  const PzBoard *board;
  guint place;

  g_ptr_array_add (alone, document);
  if (pz_workspace_find_entry (alone, document, &entry, &place) == NULL
      || !pz_board_checks_alike (pz_pack_board (pack, place), proposal->before))
    return;

  board = pz_pack_board (pack, place);
  rules = pz_house_rules_read (pack);
  replacement = pz_puzzle_equal (board->puzzle, proposal->after->puzzle)
                    ? pz_board_ref (board)
                    : pz_similar_take_over (board, proposal->after);
  g_hash_table_insert (replacements, (gpointer) board,
                       pz_house_rules_apply (rules, replacement, PZ_HOUSE_APPLY_DEPARTED, NULL));
}

static void
fix_document (PzFixAll *fixed, PzDocument *document, const GPtrArray *proposals)
{
  g_autoptr (GHashTable) replacements =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pz_board_unref);

  for (guint i = 0; i < proposals->len; i++)
    add_replacement (replacements, document, g_ptr_array_index (proposals, i));
  if (!pz_selection_replace (document, replacements))
    return;
  fixed->boards += g_hash_table_size (replacements);
  g_ptr_array_add (fixed->documents, g_object_ref (document));
}

static void
fix_file (PzFixAll *fixed, const PzInput *input, const PzSource *source, const GPtrArray *proposals)
{
  const FixedFile file = { pz_input_ref (input), source, pz_pack_copy (source->pack) };

  for (guint i = 0; i < proposals->len; i++)
    {
      const PzProposal *proposal = g_ptr_array_index (proposals, i);

      pz_pack_replace (file.pack, proposal->index, proposal->after);
    }
  fixed->boards += proposals->len;
  g_ptr_array_add (fixed->files, g_memdup2 (&file, sizeof file));
}

PzFixAll *
pz_fix_all_apply (const PzReview *review, const gboolean *accepted, const GPtrArray *documents,
                  PzDocument *home)
{
  PzFixAll *fixed = g_new (PzFixAll, 1);

  *fixed = (PzFixAll){ 0, g_ptr_array_new_with_free_func (g_object_unref),
                       g_ptr_array_new_with_free_func (free_file) };
  for (guint i = 0; i < review->proposals->len;)
    {
      const PzSource *source = pz_review_proposal (review, i)->source;
      PzDocument *document = find_document (documents, home, source);
      g_autoptr (GPtrArray) proposals = g_ptr_array_new ();

      for (; i < review->proposals->len && pz_review_proposal (review, i)->source == source; i++)
        if (accepted[i] && pz_review_proposal (review, i)->after != NULL)
          g_ptr_array_add (proposals, (gpointer) pz_review_proposal (review, i));
      if (document != NULL)
        fix_document (fixed, document, proposals);
      else if (proposals->len > 0)
        fix_file (fixed, review->input, source, proposals);
    }
  return fixed;
}

void
pz_fix_all_free (PzFixAll *fixed)
{
  g_ptr_array_unref (fixed->documents);
  g_ptr_array_unref (fixed->files);
  g_free (fixed);
}

PzInput *
pz_fixed_files_save (const GPtrArray *files)
{
  PzInput *unsaved = pz_input_new ();

  for (guint i = 0; i < files->len; i++)
    {
      const FixedFile *file = g_ptr_array_index (files, i);
      const PzReadOptions options = pz_input_get_options (file->input, file->source->file);
      g_autofree char *name = pz_file_short_name (file->source->file);
      g_autoptr (GError) error = NULL;

      if (pz_source_write_back (file->source, file->pack, &options, &error))
        continue;
      pz_problems_add (unsaved->problems, name, 0, 0, "%s", error->message);
      pz_input_add_pack (unsaved, file->pack, name);
      g_ptr_array_add (unsaved->files, g_object_ref (file->source->file));
    }
  return unsaved;
}
