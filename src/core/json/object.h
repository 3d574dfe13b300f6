/* Reads a JSON object member by member, so that those which nobody took can be carried along.
 * Names match in any letter case, and null counts as absent. A member of the wrong type or range is
 * a fault, after which what is returned does not matter. */
#pragma once

#include "core/json/value.h"

typedef struct
{
  GArray *left; /* the members that have not been taken */
  PzJsonFault *fault;
} PzJsonObject;

/* @value must be an object. @known is as for pz_json_next_around(). */
PzJsonObject pz_json_object_open (PzJson value, PzJsonFault *fault);
PzJsonObject pz_json_object_open_around (PzJson value, PzJson known, PzJsonFault *fault);
void pz_json_object_clear (PzJsonObject *object);

gboolean pz_json_has (const PzJsonObject *object, const char *name);

/* The value of the member @name, whatever its type. */
PzJson pz_json_take (PzJsonObject *object, const char *name);

PzJson pz_json_take_array (PzJsonObject *object, const char *name);
PzJson pz_json_take_object (PzJsonObject *object, const char *name);

/* A new string, or NULL. A number counts as its digits. */
char *pz_json_take_text (PzJsonObject *object, const char *name);

gboolean pz_json_take_flag (PzJsonObject *object, const char *name);

/* Returns whether the member is there; if not, @number is left alone. */
gboolean pz_json_take_whole (PzJsonObject *object, const char *name, guint least, guint most,
                             guint *number);

/* Whether @value is the string @word, in any letter case. */
gboolean pz_json_is_word (PzJson value, const char *word);

/* The index of the member's word in @choices, which ends with NULL, or else @absent. */
guint pz_json_take_choice (PzJsonObject *object, const char *name, const char *const *choices,
                           guint absent);

/* Appends what is left to the list of PzMember in @members, which is made when first needed. */
void pz_json_keep_rest (const PzJsonObject *object, const char *parent, GPtrArray **members);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PzJsonObject, pz_json_object_clear)
