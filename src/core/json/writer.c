#include "core/json/writer.h"

#include <string.h>

#include "core/member.h"

static void
append_escape (GString *text, gunichar character)
{
  static const char special[] = "\"\\\n\r\t";
  static const char letters[] = "\"\\nrt";
  const char *found = strchr (special, (int) character);

  if (found != NULL)
    g_string_append_printf (text, "\\%c", letters[found - special]);
  else
    g_string_append_printf (text, "\\u%04x", character);
}

/* Every control character is escaped, also those that JSON allows, so no terminal obeys one. */
static void
append_escaped (GString *text, const char *string)
{
  g_autofree char *mended =
      g_utf8_validate (string, -1, NULL) ? NULL : g_utf8_make_valid (string, -1);
  const char *plain = mended != NULL ? mended : string;

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '"' || *at == '\\'
        || (!g_ascii_isprint (*at) && g_unichar_iscntrl (g_utf8_get_char (at))))
      {
        g_string_append_len (text, plain, at - plain);
        append_escape (text, g_utf8_get_char (at));
        plain = g_utf8_next_char (at);
      }
  g_string_append (text, plain);
}

/* Nearly every string is plain ASCII, which needs no second look. */
static void
append_quoted (GString *text, const char *string)
{
  const char *rest = string;

  g_string_append_c (text, '"');
  for (; *rest >= ' ' && *rest <= '~' && *rest != '"' && *rest != '\\'; rest++)
    g_string_append_c (text, *rest);
  if (*rest != '\0')
    append_escaped (text, rest);
  g_string_append_c (text, '"');
}

static void
start_line (PzJsonWriter *writer)
{
  g_string_append_c (writer->text, '\n');
  for (guint i = 0; i < 2 * (writer->margin + writer->depth); i++)
    g_string_append_c (writer->text, ' ');
}

static void
start_item (PzJsonWriter *writer, const char *name)
{
  if (writer->has_items)
    g_string_append (writer->text, writer->one_line_depth > 0 ? ", " : ",");
  if (writer->depth > 0 && writer->one_line_depth == 0)
    start_line (writer);
  if (name != NULL)
    {
      append_quoted (writer->text, name);
      g_string_append_c (writer->text, ':');
      g_string_append_c (writer->text, ' ');
    }
  writer->has_items = TRUE;
}

static void
begin (PzJsonWriter *writer, const char *name, PzJsonLayout layout, const char *opener)
{
  pz_json_write_raw (writer, name, opener);
  writer->depth++;
  if (layout == PZ_JSON_ONE_LINE || writer->one_line_depth > 0)
    writer->one_line_depth++;
  writer->has_items = FALSE;
}

static void
end (PzJsonWriter *writer, char closer)
{
  writer->depth--;
  if (writer->one_line_depth > 0)
    writer->one_line_depth--;
  else if (writer->has_items)
    start_line (writer);
  g_string_append_c (writer->text, closer);
  writer->has_items = TRUE;
}

void
pz_json_begin_object (PzJsonWriter *writer, const char *name, PzJsonLayout layout)
{
  begin (writer, name, layout, "{");
}

void
pz_json_end_object (PzJsonWriter *writer)
{
  end (writer, '}');
}

void
pz_json_begin_array (PzJsonWriter *writer, const char *name, PzJsonLayout layout)
{
  begin (writer, name, layout, "[");
}

void
pz_json_end_array (PzJsonWriter *writer)
{
  end (writer, ']');
}

void
pz_json_write_string (PzJsonWriter *writer, const char *name, const char *text)
{
  start_item (writer, name);
  if (text != NULL)
    append_quoted (writer->text, text);
  else
    g_string_append (writer->text, "null");
}

void
pz_json_write_whole (PzJsonWriter *writer, const char *name, guint number)
{
  char digits[sizeof "4294967295"] = { (char) ('0' + number % 10) };

  /* Most are the rows and columns of hints, for which printf is much of an export's time. */
  if (number >= 10)
    g_snprintf (digits, sizeof digits, "%u", number);
  pz_json_write_raw (writer, name, digits);
}

void
pz_json_write_number (PzJsonWriter *writer, const char *name, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  pz_json_write_raw (writer, name, g_ascii_formatd (digits, sizeof digits, "%.10g", number));
}

void
pz_json_write_flag (PzJsonWriter *writer, const char *name, gboolean flag)
{
  pz_json_write_raw (writer, name, flag ? "true" : "false");
}

void
pz_json_write_raw (PzJsonWriter *writer, const char *name, const char *json)
{
  start_item (writer, name);
  g_string_append (writer->text, json);
}

void
pz_json_write_members (PzJsonWriter *writer, const GPtrArray *members, const char *parent)
{
  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      const PzMember *member = g_ptr_array_index (members, i);

      if (g_strcmp0 (member->parent, parent) == 0)
        pz_json_write_raw (writer, member->name, member->json);
    }
}
