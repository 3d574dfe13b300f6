#include <string.h>

#include "core/json/scan.h"
#include "core/settings.h"

static void
set (GPtrArray **members, const char *name, const char *json)
{
  g_autoptr (JsonNode) value = json_from_string (json, NULL);

  pz_settings_set (members, name, value);
}

static void
assert_setting (const GPtrArray *members, const char *name, const char *expected)
{
  g_autoptr (JsonNode) value = pz_settings_get (members, name);
  g_autofree char *json = value != NULL ? json_to_string (value, FALSE) : NULL;

  g_assert_cmpstr (json, ==, expected);
}

static void
test_settings_come_and_go (void)
{
  g_autoptr (GPtrArray) members = NULL;

  set (&members, "stars", "[0,1,3]");
  set (&members, "locks", "{\"a\":true}");
  set (&members, "stars", "[0,2,4]");
  assert_setting (members, "stars", "[0,2,4]");
  assert_setting (members, "locks", "{\"a\":true}");
  assert_setting (members, "a", NULL);

  pz_settings_set (&members, "stars", NULL);
  pz_settings_set (&members, "locks", NULL);
  g_assert_cmpuint (members->len, ==, 0);
}

static void
test_any_text_stays_json (void)
{
  g_autoptr (GPtrArray) members = NULL;
  g_auto (PzJsonFault) fault = { 0 };
  const char *holder;

  set (&members, "comment", "[\"\\u001f\\u0001\\\"\\\\\"]");
  holder = pz_members_get (members, "puzzlewright");
  pz_json_scan (holder, strlen (holder), &fault);
  g_assert_cmpstr (fault.message, ==, NULL);
}

static void
test_users_members_keep_their_values (void)
{
  static const char *const values[] = { "7", "\"mine\"", "[1]", "null", "{\"stars\": 2}" };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (GPtrArray) members = NULL;

      pz_members_set (&members, "puzzlewright", values[i]);
      pz_members_set (&members, "challenge", values[i]);
      assert_setting (members, "stars", NULL);

      set (&members, "stars", "[1]");
      g_assert_false (pz_settings_set_derived (&members, "challenge", "2.5"));
      g_assert_true (pz_settings_set_derived (&members, "star_limits", "[4]"));
      g_assert_true (pz_settings_set_derived (&members, "star_limits", "[5]"));
      g_assert_true (pz_settings_owns (members, "star_limits"));
      g_assert_false (pz_settings_owns (members, "puzzlewright"));
      pz_settings_drop_derived (&members);

      g_assert_null (pz_members_get (members, "star_limits"));
      g_assert_cmpstr (pz_members_get (members, "puzzlewright"), ==, values[i]);
      g_assert_cmpstr (pz_members_get (members, "challenge"), ==, values[i]);
      assert_setting (members, "stars", "[1]");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/settings/come-and-go", test_settings_come_and_go);
  g_test_add_func ("/settings/any-text-stays-json", test_any_text_stays_json);
  g_test_add_func ("/settings/users-members-keep-their-values",
                   test_users_members_keep_their_values);
  return g_test_run ();
}
