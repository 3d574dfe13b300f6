#include "gui/actions/actions.h"

#include <glib/gi18n.h>

#include "editor/game-shape.h"
#include "gui/actions/export.h"
#include "gui/dialogs/chooser.h"
#include "gui/dialogs/notice.h"

static void
export_to (gpointer window, GPtrArray *files)
{
  PzMapping *shape = pz_game_shape_get (pz_window_get_pack (window), NULL);

  if (shape != NULL)
    pz_export_in_shape (window, g_ptr_array_index (files, 0), shape);
}

/* Returns FALSE if the pack remembers no shape. */
static gboolean
choose_target (PzWindow *self)
{
  g_autofree char *name = NULL;
  g_autoptr (PzMapping) shape = pz_game_shape_get (pz_window_get_pack (self), &name);
  g_autofree char *stem = NULL;

  if (shape == NULL)
    return FALSE;
  stem = g_strndup (name, strcspn (name, "."));
  pz_choose_target (self, _ ("Export for My Game"), stem,
                    g_strdelimit (name + strlen (stem), "/", '-'), export_to);
  return TRUE;
}

static gpointer
take_shape (gconstpointer sample, PzWorker *worker, GError **error)
{
  return pz_game_shape_take ((GFile *) sample, pz_worker_budget (worker, 1).cancellable, error);
}

static void
keep_shape (gpointer window, gconstpointer sample, gconstpointer shape, const GError *error)
{
  PzDocument *document = pz_window_get_document (window);
  g_autoptr (PzPack) pack = NULL;

  if (shape == NULL)
    {
      pz_notice_present (window, _ ("Could Not Read the Sample"), error->message);
      return;
    }
  pack = pz_game_shape_store (pz_window_get_pack (window), (JsonNode *) shape);
  pz_document_set_pack (document, pack, pz_document_get_selected (document), NULL);
  choose_target (window);
}

static void
read_sample (gpointer window, GPtrArray *files)
{
  static const PzWork work = { .run = take_shape,
                               .done = keep_shape,
                               .free_input = g_object_unref,
                               .free_result = (GDestroyNotify) json_node_unref };

  pz_window_run (window, _ ("Reading…"), PZ_ACTIVITY_READS, &work,
                 g_object_ref (g_ptr_array_index (files, 0)));
}

static void
choose_sample (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  pz_choose_files (window, _ ("Choose a Level File of Your Game as a Sample"), read_sample);
}

static void
export_for_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!choose_target (window))
    choose_sample (action, parameter, window);
}

/* The members are one array until one of them changes, so most edits cost nothing here. */
static void
offer_another_sample (GSimpleAction *action, PzDocument *document)
{
  const PzPack *pack = pz_document_get_pack (document);
  g_autoptr (PzMapping) shape = NULL;

  if (g_object_get_data (G_OBJECT (action), "members") == pack->members)
    return;
  g_object_set_data_full (G_OBJECT (action), "members",
                          pack->members != NULL ? g_ptr_array_ref (pack->members) : NULL,
                          (GDestroyNotify) g_ptr_array_unref);
  shape = pz_game_shape_get (pack, NULL);
  g_simple_action_set_enabled (action, shape != NULL);
}

void
pz_add_game_export_actions (PzWindow *self)
{
  GAction *another;

  pz_window_add_actions_on_boards (self, &(const GActionEntry){ "export-game", export_for_game },
                                   1);
  pz_window_add_actions (self, &(const GActionEntry){ "choose-sample", choose_sample }, 1);
  another = g_action_map_lookup_action (G_ACTION_MAP (self), "choose-sample");
  g_simple_action_set_enabled (G_SIMPLE_ACTION (another), FALSE);
  pz_editor_follow (pz_window_get_document (self), offer_another_sample, another);
}
