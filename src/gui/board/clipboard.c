#include "gui/board/clipboard.h"

#include "core/kind.h"

static GType
piece_type (void)
{
  static GType type;

  if (type == G_TYPE_INVALID)
    type = g_boxed_type_register_static ("PzPiece", (GBoxedCopyFunc) pz_puzzle_ref,
                                         (GBoxedFreeFunc) pz_puzzle_unref);
  return type;
}

static char *
spell (const PzPuzzle *piece)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < piece->grid->height; row++)
    {
      pz_kind_append_row (piece->kind, piece->grid, row, text);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

void
pz_clipboard_set_piece (GdkClipboard *clipboard, const PzPuzzle *piece)
{
  g_autofree char *text = spell (piece);
  GdkContentProvider *forms[] = { gdk_content_provider_new_typed (piece_type (), piece),
                                  gdk_content_provider_new_typed (G_TYPE_STRING, text) };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (clipboard, content);
}

PzPuzzle *
pz_clipboard_get_piece (GdkClipboard *clipboard)
{
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard);
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, piece_type ());
  if (content == NULL || !gdk_content_provider_get_value (content, &value, NULL))
    return NULL;
  return g_value_dup_boxed (&value);
}
