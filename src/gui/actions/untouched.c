#include "gui/actions/untouched.h"

#include <glib/gi18n.h>

#include "core/authoring.h"
#include "gui/dialogs/notice.h"

typedef struct
{
  PzPack **slot;
  PzPack *without;
  PzProceedFunc proceed;
  gpointer data;
  GDestroyNotify free_data;
} Question;

static gboolean
is_untouched (PzWindow *window, const PzBoard *board)
{
  const PzRecord *record = pz_live_check_find (pz_window_get_editor (window)->live_check, board);
  const PzReport *report = record != NULL ? record->report : NULL;

  return !board->draft && (report == NULL || pz_report_verdict (report) == PZ_VERDICT_APPROVED)
         && board->puzzle->kind->authoring->invite (board->puzzle, report) != NULL;
}

static void
free_question (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_clear_pointer (&question->data, question->free_data);
  pz_pack_unref (question->without);
  g_free (question);
}

static void
answer (GtkWindow *dialog, const char *response, Question *question)
{
  if (question->data == NULL || g_str_equal (response, "cancel"))
    return;
  if (g_str_equal (response, "leave-out"))
    {
      pz_pack_unref (*question->slot);
      *question->slot = pz_pack_ref (question->without);
    }
  question->proceed (PZ_WINDOW (gtk_window_get_transient_for (dialog)),
                     g_steal_pointer (&question->data));
}

static void
ask (PzWindow *window, guint count, const Question *question)
{
  g_autofree char *body = g_strdup_printf (ngettext ("Nothing has been drawn on %u board.",
                                                     "Nothing has been drawn on %u boards.", count),
                                           count);
  AdwMessageDialog *dialog =
      pz_question_new (GTK_WINDOW (window), _ ("Export Untouched Boards?"), body);

  adw_message_dialog_add_responses (dialog, "include", _ ("_Include"), "leave-out",
                                    _ ("_Leave Out"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "leave-out", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "leave-out");
  g_signal_connect_data (dialog, "response", G_CALLBACK (answer),
                         g_memdup2 (question, sizeof *question), free_question, G_CONNECT_DEFAULT);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
pz_ask_about_untouched (PzWindow *window, PzPack **slot, PzProceedFunc proceed, gpointer data,
                        GDestroyNotify free_data)
{
  g_autoptr (PzPack) without = pz_pack_copy (*slot);
  guint count;

  g_ptr_array_set_size (without->boards, 0);
  for (guint i = 0; i < pz_pack_size (*slot); i++)
    if (!is_untouched (window, pz_pack_board (*slot, i)))
      pz_pack_add (without, pz_pack_board (*slot, i));

  count = pz_pack_size (*slot) - pz_pack_size (without);
  if (count == 0)
    proceed (window, data);
  else
    ask (window, count, &(Question){ slot, g_steal_pointer (&without), proceed, data, free_data });
}
