#include "editor/read-note.h"

#include <glib/gi18n.h>

#include "editor/files.h"
#include "formats/game/describe.h"
#include "formats/game/detect.h"
#include "formats/spelling/rules.h"

/* Takes @line. */
static PzReadNote *
new_note (char *line)
{
  PzReadNote *note = g_atomic_rc_box_new0 (PzReadNote);

  note->line = line;
  note->files = pz_files_new ();
  return note;
}

static void
add_file (PzReadNote *note, GFile *file)
{
  if (file != NULL)
    g_ptr_array_add (note->files, g_object_ref (file));
}

static char *
describe_source (const PzSource *source)
{
  g_autofree char *detail = NULL;

  if (source->info.format == &pz_game_format)
    {
      detail = pz_mapping_describe (source->info.mapping);
      /* Translators: %s is a legend, such as "5 is a wall, −1 is white; classic rules". */
      return g_strdup_printf (_ ("Read as a game’s file: %s"), detail);
    }
  if (source->info.assumed_encoding != NULL)
    return g_strdup_printf (_ ("The text is not UTF-8, so %s was assumed."),
                            source->info.assumed_encoding);
  return source->was_chosen ? g_strdup (_ ("Read with the rules and the encoding that you chose."))
                            : NULL;
}

PzReadNote *
pz_read_note_new_for_source (const PzSource *source)
{
  char *line = describe_source (source);
  PzReadNote *note = line != NULL ? new_note (line) : NULL;

  if (note != NULL)
    add_file (note, source->file);
  return note;
}

/* It speaks of the first source that is worth a line, and of all that were read alike. */
static PzReadNote *
note_sources (const PzInput *input)
{
  PzReadNote *note = NULL;

  for (guint i = 0; i < input->sources->len; i++)
    {
      g_autofree char *line = describe_source (pz_input_source (input, i));

      if (line != NULL && note == NULL)
        note = new_note (g_strdup (line));
      if (line != NULL && g_str_equal (line, note->line))
        add_file (note, pz_input_source (input, i)->file);
    }
  return note;
}

static PzReadNote *
note_rules (const PzInput *input)
{
  g_auto (PzSuggestedRules) suggested = pz_input_suggest_rules (input);
  PzReadNote *note;

  if (suggested.rules == NULL)
    return NULL;
  note = new_note (g_steal_pointer (&suggested.reason));
  note->suggested_rules = g_steal_pointer (&suggested.rules);
  for (guint i = 0; i < input->sources->len; i++)
    add_file (note, pz_input_source (input, i)->file);
  return note;
}

static PzReadNote *
note_refusal (const PzInput *input)
{
  GFile *file = input->files->len == 1 ? g_ptr_array_index (input->files, 0) : NULL;
  PzReadNote *note;

  if (file == NULL || input->problems->len == 0
      || g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return NULL;
  note = new_note (g_strdup (input->sources->len == 0 ? _ ("No Boards Could Be Read")
                                                      : _ ("Some Boards Could Not Be Read")));
  add_file (note, file);
  return note;
}

PzReadNote *
pz_read_note_new (const PzInput *input)
{
  PzReadNote *note = note_rules (input);

  note = note != NULL ? note : note_sources (input);
  return note != NULL ? note : note_refusal (input);
}

PzReadNote *
pz_read_note_ref (const PzReadNote *note)
{
  return g_atomic_rc_box_acquire ((PzReadNote *) note);
}

static void
clear_note (gpointer data)
{
  PzReadNote *note = data;

  g_free (note->line);
  g_ptr_array_unref (note->files);
  g_free (note->suggested_rules);
}

void
pz_read_note_unref (PzReadNote *note)
{
  g_atomic_rc_box_release_full (note, clear_note);
}
