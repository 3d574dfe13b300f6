/* What the kinds share in reading and writing a generator's settings, both as options and as the
 * first part of a puzzle number. */
#pragma once

#include "core/generator.h"
#include "core/kind.h"
#include "core/path.h"
#include "core/rng.h"

/* These read at *@text and move it on, or set it to NULL, after which they read nothing. The first
 * returns the place of the letter among @letters. */
guint pz_spelling_take_letter (const char **text, const char *letters);
guint pz_spelling_take_number (const char **text);

/* A field is a letter and a number, and is left out where the number would be @usual. */
guint pz_spelling_take_field (const char **text, char letter, guint usual);
void pz_spelling_add_field (GString *text, char letter, guint value, guint usual);

/* A technique to teach is the field T, counting from 1. It may be NULL. */
const PzTechnique *pz_spelling_take_lesson (const char **text, const PzKind *kind);
void pz_spelling_add_lesson (GString *text, const PzKind *kind, const PzTechnique *lesson);

/* Fails where @version is too old for settings that have fields. */
gboolean pz_spelling_suits_version (const char *text, gboolean has_fields, guint version,
                                    GError **error);

/* Random numbers that differ for each @seed and each spelling of @settings. */
PzRng pz_spelling_seed_rng (const char *settings, guint32 seed);

/* A new table from the names of options to their values, which owns both. */
GHashTable *pz_options_new (void);

/* Takes @value; NULL removes the option. */
void pz_options_set (GHashTable *options, const char *name, char *value);

/* A new table of the options that give the valid @settings. */
GHashTable *pz_options_list (const PzKind *kind, const char *settings);

/* Reads the value @text of the option at @index into @settings, or returns FALSE. */
typedef gboolean (*PzOptionFunc) (guint index, const char *text, gpointer settings);

/* Reads each of @options that is among those @given, and names the first that is wrong. */
gboolean pz_options_read (const PzGeneratorOption *options, GHashTable *given, PzOptionFunc read,
                          gpointer settings, GError **error);

/* NULL if the generator of @kind has none of that @name. */
const PzGeneratorOption *pz_option_find (const PzKind *kind, const char *name);

gboolean pz_option_read_number (const char *text, guint *number);

/* "N" or "WxH". */
gboolean pz_option_read_size (const char *text, guint *width, guint *height);

/* The place of @text among the words of the option's argument. */
gboolean pz_option_read_choice (const PzGeneratorOption *option, const char *text, guint *choice);
char *pz_option_spell_choice (const PzGeneratorOption *option, guint choice);

/* The new items of a list such as "0,1,2" or "+ -". */
GStrv pz_option_split_list (const char *text);

/* Whether a board that needs @lesson, which may be NULL, and nothing later can have @grade. Any
 * can have PZ_GRADE_NONE. */
gboolean pz_lesson_suits_grade (const PzTechnique *lesson, PzGrade grade, GError **error);
