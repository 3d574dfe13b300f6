#include "editor/own-members.h"

#include <string.h>

#include "core/codec.h"
#include "core/json/scan.h"
#include "core/settings.h"
#include "formats/pack-writer.h"
#include "formats/read.h"

/* An edit of the puzzle drops what was derived from it. */
static PzBoard *
without_derived (const PzBoard *board)
{
  return pz_board_with_puzzle (board, board->puzzle);
}

void
pz_own_members_list (const PzBoard *board, GPtrArray *names)
{
  g_autoptr (PzBoard) plain = board->members != NULL ? without_derived (board) : NULL;

  for (guint i = 0; plain != NULL && i < plain->members->len; i++)
    {
      const PzMember *member = g_ptr_array_index (plain->members, i);

      if (member->parent == NULL
          && !g_ptr_array_find_with_equal_func (names, member->name, g_str_equal, NULL)
          && !pz_settings_owns (plain->members, member->name))
        g_ptr_array_add (names, g_strdup (member->name));
    }
}

/* The reader knows best: a name is free if its member comes back unread. */
gboolean
pz_own_member_is_allowed (const PzBoard *board, const char *name)
{
  g_autoptr (PzBoard) probe = pz_board_new (board->puzzle);
  g_autoptr (PzPack) pack = pz_pack_new ();
  g_autoptr (GPtrArray) problems = pz_problems_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) json = NULL;
  g_autoptr (PzPack) reread = NULL;

  pz_members_set (&probe->members, name, "0");
  pz_pack_add (pack, probe);
  json = pz_pack_write_json (pack, NULL);
  reread = json != NULL ? pz_read_bytes (json, "", NULL, problems) : NULL;
  if (reread != NULL && pz_pack_size (reread) == 1)
    pz_own_members_list (pz_pack_board (reread, 0), names);
  return *name != '\0' && names->len == 1 && !pz_settings_owns (board->members, name);
}

static PzJson
scan (const char *text)
{
  g_auto (PzJsonFault) ignored = { 0 };

  return pz_json_scan (text, strlen (text), &ignored);
}

/* In a pack, a member's value lies three levels deep. */
static gboolean
is_json (const char *text)
{
  g_autofree char *nested = g_strconcat ("[[[", text, "]]]", NULL);

  return pz_json_type (scan (text)) != PZ_JSON_ABSENT
         && pz_json_type (scan (nested)) != PZ_JSON_ABSENT;
}

char *
pz_own_member_get (const PzBoard *board, const char *name)
{
  const char *json = pz_members_get (board->members, name);
  g_autoptr (JsonNode) node = json != NULL && *json == '"' ? json_from_string (json, NULL) : NULL;
  const char *string = node != NULL ? json_node_get_string (node) : "";

  if (json == NULL)
    return NULL;
  if (*string == '\0' || is_json (string) || strchr (string, '\n') != NULL)
    return g_strdelimit (g_strdup (json), "\r\n", ' ');
  return g_strdup (string);
}

PzBoard *
pz_own_member_set_string (const PzBoard *board, const char *name, const char *text)
{
  PzBoard *edited = pz_board_copy (board);
  PzJsonWriter writer;

  if (text == NULL)
    {
      pz_members_set (&edited->members, name, NULL);
      return edited;
    }
  writer = pz_codec_start_member ();
  pz_json_write_string (&writer, NULL, text);
  pz_codec_finish_member (&writer, edited, name);
  return edited;
}

PzBoard *
pz_own_member_set (const PzBoard *board, const char *name, const char *text)
{
  g_autofree char *json = NULL;
  PzBoard *edited;

  if (text == NULL || !is_json (text))
    return pz_own_member_set_string (board, name, text);

  json = pz_json_copy (scan (text));
  edited = pz_board_copy (board);
  pz_members_set (&edited->members, name, json);
  return edited;
}
