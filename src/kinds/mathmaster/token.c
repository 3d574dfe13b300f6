#include "kinds/mathmaster/token.h"

#include "core/spelling.h"

static const struct
{
  const char *name;
  const char *label;
  const char *also[3];
} symbols[PZ_MATH_ZERO] = {
  [PZ_MATH_NO_CELL] = { ".", "." },
  [PZ_MATH_BLANK] = { "?", "?", { "_", "□" } },
  [PZ_MATH_EQUALS] = { "=", "=" },
  [PZ_MATH_ADD] = { "+", "+" },
  [PZ_MATH_SUBTRACT] = { "-", "−", { "–" } },
  [PZ_MATH_MULTIPLY] = { "*", "×", { "x", "·" } },
  [PZ_MATH_DIVIDE] = { "/", "÷", { ":" } },
  [PZ_MATH_REMAINDER] = { "%", "%", { "mod" } },
  [PZ_MATH_GCD] = { "gcd", "G" },
  [PZ_MATH_LCM] = { "lcm", "L" },
  [PZ_MATH_CHOOSE] = { "choose", "C" },
  [PZ_MATH_PERM] = { "perm", "P" },
  [PZ_MATH_LOG] = { "log", "log" },
  [PZ_MATH_DIFF] = { "diff", "|−|", { "|-|", "|–|" } },
};

void
pz_math_append_token (GString *text, PzToken token)
{
  if (pz_math_is_number (token))
    g_string_append_printf (text, "%u", pz_math_value (token));
  else
    g_string_append (text, symbols[token].name);
}

void
pz_math_append_label (GString *text, PzToken token)
{
  if (pz_math_is_number (token))
    pz_math_append_token (text, token);
  else
    g_string_append (text, symbols[token].label);
}

char *
pz_math_label (PzToken token)
{
  GString *label = g_string_new (NULL);

  pz_math_append_label (label, token);
  return g_string_free (label, FALSE);
}

static gboolean
spells (const char *text, PzToken symbol)
{
  for (const char *const *other = symbols[symbol].also; *other != NULL; other++)
    if (g_ascii_strcasecmp (text, *other) == 0)
      return TRUE;
  return g_ascii_strcasecmp (text, symbols[symbol].name) == 0
         || g_ascii_strcasecmp (text, symbols[symbol].label) == 0;
}

gboolean
pz_math_parse_token (const char *text, PzToken *token)
{
  guint64 value;

  if (g_ascii_isdigit (text[0])
      && g_ascii_string_to_unsigned (text, 10, 0, PZ_MATH_MAX_NUMBER, &value, NULL))
    {
      *token = pz_math_number ((guint) value);
      return TRUE;
    }
  for (PzToken symbol = 0; symbol < (PzToken) PZ_MATH_ZERO; symbol++)
    if (spells (text, symbol))
      {
        *token = symbol;
        return TRUE;
      }
  return FALSE;
}

static int
compare_faces (gconstpointer a, gconstpointer b)
{
  return *(const PzToken *) a - *(const PzToken *) b;
}

void
pz_math_sort_faces (GArray *faces)
{
  g_array_sort (faces, compare_faces);
}

gboolean
pz_math_operators_parse (const char *text, PzMathOperators *operators)
{
  g_auto (GStrv) items = pz_option_split_list (text);

  *operators = 0;
  for (char **item = items; *item != NULL; item++)
    {
      PzToken token;

      if (!pz_math_parse_token (*item, &token) || !pz_math_is_operator (token))
        return FALSE;
      *operators |= PZ_MATH_OPERATOR_BIT (token);
    }
  return *operators != 0;
}

char *
pz_math_operators_spell (PzMathOperators operators)
{
  GString *text = g_string_new (NULL);

  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    if (operators & PZ_MATH_OPERATOR_BIT (token))
      pz_math_append_token (g_string_append (text, text->len > 0 ? "," : ""), token);
  return g_string_free (text, FALSE);
}
