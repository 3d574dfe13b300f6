/* JSON members that are carried along and never read. They stay text, so that no number or string
 * is changed by a trip through a parser. */
#pragma once

#include <glib.h>

typedef struct
{
  char *parent; /* the known object that holds it, such as "rules"; NULL at the top */
  char *name;
  char *json; /* the value */
} PzMember;

/* A list is a GPtrArray of PzMember in file order, or NULL for none. Once shared it never changes.
 */
GPtrArray *pz_members_new (void);
void pz_members_append (GPtrArray *members, const char *parent, const char *name, const char *json);

/* The value of a member at the top, or NULL. */
const char *pz_members_get (const GPtrArray *members, const char *name);

/* Puts a list in @slot in which the member at the top has the value @json, or is gone if NULL. */
void pz_members_set (GPtrArray **slot, const char *name, const char *json);
