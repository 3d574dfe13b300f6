#include "editor/game-shape.h"

#include <string.h>

#include "batch/write-back.h"
#include "core/error.h"
#include "core/settings.h"
#include "editor/files.h"
#include "formats/game/mapping-json.h"
#include "formats/game/write.h"

static const char setting[] = "game";

static JsonNode *
new_shape (const PzMapping *mapping, GFile *sample)
{
  g_autoptr (JsonObject) shape = json_object_new ();
  g_autofree char *name = pz_file_short_name (sample);
  g_autofree char *json = pz_mapping_to_json (mapping);

  json_object_set_string_member (shape, "file", name);
  json_object_set_member (shape, "mapping", json_from_string (json, NULL));
  return json_node_init_object (json_node_alloc (), shape);
}

JsonNode *
pz_game_shape_take (GFile *sample, GCancellable *cancellable, GError **error)
{
  g_autoptr (PzInput) input = pz_file_read (sample, cancellable);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PzMapping) mapping = NULL;
  g_autoptr (PzMapping) with_sample = NULL;

  if (input->sources->len == 0)
    {
      g_autofree char *problem = pz_problem_to_text (g_ptr_array_index (input->problems, 0));

      g_set_error_literal (error, PZ_ERROR, PZ_ERROR_INVALID, problem);
      return NULL;
    }
  mapping = pz_source_find_mapping (pz_input_source (input, 0), &input->options, &bytes, error);
  with_sample = mapping != NULL ? pz_game_take_sample (bytes, mapping, error) : NULL;
  return with_sample != NULL ? new_shape (with_sample, sample) : NULL;
}

PzPack *
pz_game_shape_store (const PzPack *pack, JsonNode *shape)
{
  PzPack *stored = pz_pack_copy (pack);

  pz_settings_set (&stored->members, setting, shape);
  return stored;
}

PzMapping *
pz_game_shape_get (const PzPack *pack, char **file_name)
{
  g_autoptr (JsonNode) node = pz_settings_get (pack->members, setting);
  JsonObject *shape =
      node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  JsonNode *mapping = shape != NULL ? json_object_get_member (shape, "mapping") : NULL;
  JsonNode *name = shape != NULL ? json_object_get_member (shape, "file") : NULL;
  g_autofree char *json = NULL;

  if (mapping == NULL || name == NULL || json_node_get_value_type (name) != G_TYPE_STRING)
    return NULL;
  if (file_name != NULL)
    *file_name = json_node_dup_string (name);
  json = json_to_string (mapping, FALSE);
  return pz_mapping_from_json (json, strlen (json), NULL);
}
