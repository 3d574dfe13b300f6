#include "core/member.h"

static void
clear_member (gpointer data)
{
  PzMember *member = data;

  g_free (member->parent);
  g_free (member->name);
  g_free (member->json);
}

static void
release_member (gpointer member)
{
  g_atomic_rc_box_release_full (member, clear_member);
}

GPtrArray *
pz_members_new (void)
{
  return g_ptr_array_new_with_free_func (release_member);
}

void
pz_members_append (GPtrArray *members, const char *parent, const char *name, const char *json)
{
  PzMember *member = g_atomic_rc_box_new (PzMember);

  *member = (PzMember){ g_strdup (parent), g_strdup (name), g_strdup (json) };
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
