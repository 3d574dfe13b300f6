#include "gui/actions/results.h"

#include <glib/gi18n.h>

#include "gui/dialogs/notice.h"
#include "playtest/results.h"

void
pz_receive_results (PzWindow *self, const PzInbox *inbox)
{
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  guint accepted;
  const guint added = pz_inbox_deliver (inbox, pz_window_get_document (self), &accepted, problems);

  if (added > 0)
    pz_window_toast (self, ngettext ("%u result added", "%u results added", added), added);
  else if (accepted > 0)
    pz_window_toast (self, "%s", _ ("The pack already has these results"));
  if (accepted > 0)
    g_action_group_activate_action (G_ACTION_GROUP (self), "mode",
                                    g_variant_new_string ("overview"));
  if (problems->len > 0)
    pz_notice_add_problems (pz_notice_present (self, _ ("Could Not Read Results"),
                                               accepted > 0 ? _ ("The others are in the pack.")
                                                            : _ ("Nothing was changed.")),
                            problems);
}

static void
remove_results (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  PzDocument *document = pz_window_get_document (window);
  g_autoptr (PzPack) pack = pz_pack_copy (pz_document_get_pack (document));

  pz_results_remove_all (pack);
  pz_document_set_pack (document, pack, pz_document_get_selected (document), NULL);
  pz_window_toast (window, "%s", _ ("Results removed"));
}

void
pz_add_results_actions (PzWindow *self)
{
  static const GActionEntry actions[] = { { "remove-results", remove_results } };

  pz_window_add_actions_on_boards (self, actions, G_N_ELEMENTS (actions));
}
