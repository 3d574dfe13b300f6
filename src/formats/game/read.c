#include "formats/game/read.h"

#include "formats/game/document.h"

PzGameFile *
pz_game_read (GBytes *bytes, const char *name, const PzMapping *mapping, GPtrArray *problems)
{
  g_autoptr (PzGameDocument) document = pz_game_document_open (bytes, name, mapping);
  PzGameFile *file = g_new (PzGameFile, 1);

  *file = (PzGameFile){ g_steal_pointer (&document->text),
                        pz_pack_size (document->pack) > 0 ? pz_pack_ref (document->pack) : NULL,
                        g_array_new (FALSE, FALSE, sizeof (PzSpan)) };
  for (guint i = 0; i < document->nodes->len; i++)
    {
      const PzNode *level = g_ptr_array_index (document->nodes, i);
      const PzSpan span = { level->from, level->to };

      g_array_append_val (file->spans, span);
    }
  g_ptr_array_extend_and_steal (problems, g_ptr_array_ref (document->problems));
  return file;
}

void
pz_game_file_free (PzGameFile *file)
{
  g_free (file->text);
  g_clear_pointer (&file->pack, pz_pack_unref);
  g_array_unref (file->spans);
  g_free (file);
}
