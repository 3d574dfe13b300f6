#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "editor/read-choices.h"
#include "formats/spelling/rules.h"
#include "gui/actions/open.h"
#include "gui/dialogs/notice.h"
#include "gui/dialogs/read-dialog.h"

static void
choose_reading (PzWindow *self)
{
  const PzReadNote *note = pz_read_bar_get_note (pz_window_get_read_bar (self));

  if (note != NULL && note->files->len > 0)
    g_signal_connect_object (pz_read_dialog_present (GTK_WINDOW (self), note->files), "chosen",
                             G_CALLBACK (pz_open_again), self, G_CONNECT_SWAPPED);
}

static void
change_reading (PzWindow *self)
{
  AdwMessageDialog *dialog;

  if (!pz_document_is_modified (pz_window_get_document (self)))
    {
      choose_reading (self);
      return;
    }
  dialog =
      pz_question_new (GTK_WINDOW (self), _ ("Discard Changes?"),
                       _ ("Reading the file in another way loses the changes that are not saved."));
  pz_question_add (dialog, "change", _ ("Change…"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::change", G_CALLBACK (choose_reading), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* A pack file will state the rules itself once it is saved. */
static void
switch_rules (PzWindow *self, const char *rules)
{
  PzDocument *document = pz_window_get_document (self);
  const PzOrigin *origin = pz_document_get_origin (document);
  g_autoptr (PzPack) pack = NULL;

  if (pz_document_is_untouched (document) && origin->note->files->len > 0
      && !pz_origin_is_pack_file (origin)
      && pz_read_choices_store_rules (origin->note->files, rules, NULL))
    {
      pz_open_again (self, origin->note->files);
      return;
    }
  pack = pz_rules_apply_to_pack (rules, pz_document_get_pack (document));
  pz_document_set_pack (document, pack, pz_document_get_selected (document), NULL);
}

static void
show_note (PzWindow *self)
{
  pz_read_bar_show (pz_window_get_read_bar (self),
                    pz_document_get_origin (pz_window_get_document (self))->note);
}

void
pz_add_read_again_actions (PzWindow *self)
{
  PzReadBar *bar = pz_window_get_read_bar (self);

  pz_editor_follow (pz_window_get_document (self), show_note, self);
  g_signal_connect_swapped (bar, "change", G_CALLBACK (change_reading), self);
  g_signal_connect_swapped (bar, "switch-rules", G_CALLBACK (switch_rules), self);
}
