#include "playtest/page.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/json/nodes.h"
#include "core/play.h"
#include "core/scene.h"
#include "core/settings.h"
#include "core/text.h"
#include "formats/json/board.h"
#include "playtest/content.h"
#include "playtest/intro.h"
#include "playtest/page-resources.h"
#include "playtest/page-words.h"

/* Later hints go row by row, which keeps a page of large boards small. */
#define MOST_HINTS 64

/* The policy makes the browser itself refuse every request. */
static const char head[] =
    "<!doctype html>\n"
    "<html lang=\"%s\">\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta name=\"theme-color\" content=\"#1a1a1c\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:\">\n"
    "<link rel=\"icon\" href=\"data:,\">\n"
    "<title>%s</title>\n";

/* A copy that holds only what is named here. */
static PzBoard *
keep_for_player (const PzBoard *board)
{
  const char *derived = board->puzzle->kind->play->page->derived_member;
  PzBoard *kept = pz_board_new (board->puzzle);

  kept->id = g_strdup (board->id);
  kept->title = g_strdup (board->title);
  kept->author = g_strdup (board->author);
  kept->role = board->role;
  pz_members_set (&kept->members, "hints", pz_members_get (board->members, "hints"));
  if (derived != NULL && pz_settings_owns (board->members, derived))
    pz_members_set (&kept->members, derived, pz_members_get (board->members, derived));
  return kept;
}

static void
shorten_hints (JsonArray *hints)
{
  while (json_array_get_length (hints) > MOST_HINTS)
    json_array_remove_element (hints, json_array_get_length (hints) - 1);
  for (guint i = 0; i < json_array_get_length (hints); i++)
    json_object_remove_member (json_array_get_object_element (hints, i), "technique");
}

static void
add_board (JsonArray *boards, const PzBoard *board)
{
  g_autoptr (PzBoard) kept = keep_for_player (board);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *intro = pz_intro_get (board);
  PzJsonWriter writer = { .text = text };
  JsonNode *node;
  JsonObject *object;

  pz_json_write_board (&writer, kept);
  node = json_from_string (text->str, NULL);
  object = json_node_get_object (node);
  if (json_object_has_member (object, "hints"))
    shorten_hints (json_object_get_array_member (object, "hints"));
  if (intro != NULL)
    json_object_set_string_member (object, "intro", intro);
  json_array_add_element (boards, node);
}

static JsonObject *
describe_pack (const PzPack *pack)
{
  JsonObject *object = json_object_new ();
  JsonArray *boards;

  json_object_set_string_member (object, "format", PZ_PACK_FORMAT);
  json_object_set_int_member (object, "version", PZ_PACK_VERSION);
  if (!pz_text_is_empty (pack->title))
    json_object_set_string_member (object, "title", pack->title);
  boards = pz_json_add_array (object, "boards");
  for (guint i = 0; i < pz_pack_size (pack); i++)
    add_board (boards, pz_pack_board (pack, i));
  return object;
}

/* The rules are worded as in a picture. */
static void
describe_level (JsonObject *level, const PzPuzzle *puzzle)
{
  g_autoptr (PzOverlay) start = pz_overlay_new (NULL, PZ_TONE_NEUTRAL, puzzle->grid, NULL);
  g_autoptr (PzScene) scene = puzzle->kind->scene (puzzle, start);
  g_auto (GStrv) lines = g_strsplit (scene->legend != NULL ? scene->legend : "", "\n", -1);
  g_autofree char *content = pz_content_name (puzzle);
  JsonArray *rules = pz_json_add_array (level, "rules");

  json_object_set_string_member (level, "content", content);
  if (scene->banner != NULL)
    json_object_set_string_member (level, "banner", scene->banner);
  if (scene->note != NULL)
    json_array_add_string_element (rules, scene->note);
  for (guint i = 0; lines[i] != NULL; i++)
    json_array_add_string_element (rules, lines[i]);
}

static void
add_words (JsonObject *words, const PzPageWord *table)
{
  for (; table->name != NULL; table++)
    json_object_set_string_member (words, table->name, _ (table->text));
}

static JsonObject *
describe_page (const PzPack *pack, const GPtrArray *kinds)
{
  JsonObject *object = json_object_new ();
  JsonObject *words = json_object_new ();
  JsonArray *levels = pz_json_add_array (object, "levels");

  for (guint i = 0; i < pz_pack_size (pack); i++)
    describe_level (pz_json_add_object (levels), pz_pack_board (pack, i)->puzzle);

  add_words (words, pz_page_words);
  for (guint i = 0; i < kinds->len; i++)
    add_words (words, ((const PzKind *) g_ptr_array_index (kinds, i))->play->page->words);
  json_object_set_object_member (object, "words", words);
  return object;
}

/* Takes @object. Without a "<", no text can end the element or open a comment in it. */
static void
append_data (GString *page, const char *id, JsonObject *object)
{
  g_autoptr (JsonObject) taken = object;
  g_autoptr (GString) json = g_string_new (NULL);

  pz_json_append_object (json, taken);
  g_string_append_printf (page, "<script type=\"application/json\" id=\"%s\">", id);
  for (const char *at = json->str; *at != '\0'; at++)
    if (*at == '<')
      g_string_append (page, "\\u003c");
    else
      g_string_append_c (page, *at);
  g_string_append (page, "</script>\n");
}

/* @folder is a kind's name, or "". @tag may be NULL. */
static void
append_file (GString *page, const char *tag, const char *folder, const char *name)
{
  g_autofree char *path = g_build_path ("/", "/page", folder, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (pz_page_get_resource (), path, 0, NULL);
  const char *text = g_bytes_get_data (bytes, NULL);

  if (tag != NULL)
    g_string_append_printf (page, "<%s>\n%s</%s>\n", tag, text, tag);
  else
    g_string_append (page, text);
}

static void
append_for_kinds (GString *page, const char *tag, const GPtrArray *kinds, const char *name)
{
  for (guint i = 0; i < kinds->len; i++)
    append_file (page, tag, ((const PzKind *) g_ptr_array_index (kinds, i))->name, name);
}

static GPtrArray *
list_kinds (const PzPack *pack)
{
  GPtrArray *kinds = g_ptr_array_new ();

  for (guint i = 0; i < pz_pack_size (pack); i++)
    if (!g_ptr_array_find (kinds, pz_pack_board (pack, i)->puzzle->kind, NULL))
      g_ptr_array_add (kinds, (gpointer) pz_pack_board (pack, i)->puzzle->kind);
  return kinds;
}

static void
append_markup (GString *page, const PzPack *pack, const GPtrArray *kinds)
{
  static const char *const shared_styles[] = { "page.css", "list.css", "board.css", "level.css" };
  /* Translators: the code of your language, such as "es" or "pt-BR". */
  g_autofree char *start =
      g_markup_printf_escaped (head, C_ ("language code", "en"),
                               pz_text_is_empty (pack->title) ? _ ("Playtest") : pack->title);
  g_autofree char *notice =
      g_markup_printf_escaped ("<body>\n<noscript>%s</noscript>\n",
                               _ ("To play, open this file in a web browser, with JavaScript on."));

  g_string_append (page, start);
  for (gsize i = 0; i < G_N_ELEMENTS (shared_styles); i++)
    append_file (page, "style", "", shared_styles[i]);
  append_for_kinds (page, "style", kinds, "page.css");
  g_string_append (page, notice);
  append_file (page, NULL, "", "body.html");
}

GBytes *
pz_page_write (const PzPack *exported, GError **error)
{
  static const char *const shared_scripts[] = { "pack.js", "text.js", "progress.js", "game.js" };
  g_autoptr (GPtrArray) kinds = list_kinds (exported);
  GString *page;

  if (kinds->len == 0)
    {
      g_set_error (error, PZ_ERROR, PZ_ERROR_INVALID, _ ("There is no approved board to play"));
      return NULL;
    }

  page = g_string_new (NULL);
  append_markup (page, exported, kinds);
  append_data (page, "pack", describe_pack (exported));
  append_data (page, "page", describe_page (exported, kinds));
  for (gsize i = 0; i < G_N_ELEMENTS (shared_scripts); i++)
    append_file (page, "script", "", shared_scripts[i]);
  append_for_kinds (page, "script", kinds, "page.js");
  append_file (page, "script", "", "main.js");
  return g_string_free_to_bytes (page);
}
