#include "core/member.h"

#include <string.h>

GPtrArray *
pz_members_new (void)
{
  return g_ptr_array_new_with_free_func (g_atomic_rc_box_release);
}

/* The strings share the member's block: with one each, short members would take more than twenty
 * times their size in the file. */
void
pz_members_append (GPtrArray *members, const char *parent, const char *name, const char *json)
{
  const gsize parent_size = parent != NULL ? strlen (parent) + 1 : 0;
  PzMember *member =
      g_atomic_rc_box_alloc (sizeof (PzMember) + parent_size + strlen (name) + strlen (json) + 2);
  char *strings = (char *) (member + 1);

  member->parent = parent != NULL ? memcpy (strings, parent, parent_size) : NULL;
  member->name = strings + parent_size;
  member->json = g_stpcpy (member->name, name) + 1;
  g_stpcpy (member->json, json);
  g_ptr_array_add (members, member);
}

static gboolean
is_called (const PzMember *member, const char *name)
{
  return member->parent == NULL && g_str_equal (member->name, name);
}

const char *
pz_members_get (const GPtrArray *members, const char *name)
{
  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      const PzMember *member = g_ptr_array_index (members, i);

      if (is_called (member, name))
        return member->json;
    }
  return NULL;
}

void
pz_members_set (GPtrArray **slot, const char *name, const char *json)
{
  g_autoptr (GPtrArray) old = NULL;

  if (g_strcmp0 (pz_members_get (*slot, name), json) == 0)
    return;

  old = *slot;
  *slot = pz_members_new ();
  for (guint i = 0; old != NULL && i < old->len; i++)
    if (!is_called (g_ptr_array_index (old, i), name))
      g_ptr_array_add (*slot, g_atomic_rc_box_acquire (g_ptr_array_index (old, i)));
  if (json != NULL)
    pz_members_append (*slot, NULL, name, json);
}
