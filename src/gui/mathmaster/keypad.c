#include "gui/mathmaster/keypad.h"

#include <glib/gi18n.h>

#include "kinds/mathmaster/token.h"

#define COLUMNS 6

struct _PzMathKeypad
{
  AdwBin parent_instance;
  GtkGrid *keys;
};

G_DEFINE_FINAL_TYPE (PzMathKeypad, pz_math_keypad, ADW_TYPE_BIN)

static const char *
operator_title (PzToken token)
{
  static const char *const titles[PZ_MATH_ZERO] = {
    [PZ_MATH_ADD] = N_ ("Sum"),
    [PZ_MATH_SUBTRACT] = N_ ("Difference"),
    [PZ_MATH_MULTIPLY] = N_ ("Product"),
    [PZ_MATH_DIVIDE] = N_ ("Quotient"),
    [PZ_MATH_REMAINDER] = N_ ("Remainder"),
    [PZ_MATH_GCD] = N_ ("Greatest common divisor"),
    [PZ_MATH_LCM] = N_ ("Least common multiple"),
    [PZ_MATH_CHOOSE] = N_ ("Combinations"),
    [PZ_MATH_PERM] = N_ ("Arrangements"),
    [PZ_MATH_LOG] = N_ ("Logarithm"),
    [PZ_MATH_DIFF] = N_ ("Distance"),
  };

  return _ (titles[token]);
}

void
pz_math_fill_operator_row (PzToggleRow *row)
{
  for (PzToken token = PZ_MATH_FIRST_OPERATOR; pz_math_is_operator (token); token++)
    {
      g_autofree char *label = pz_math_label (token);

      pz_toggle_row_add (row, token, label, operator_title (token));
    }
}

static GtkWidget *
new_key (const char *spelling)
{
  GtkWidget *key = gtk_button_new ();
  g_autofree char *label = NULL;
  PzToken token;

  pz_math_parse_token (spelling, &token);
  label = pz_math_label (token);
  gtk_button_set_label (GTK_BUTTON (key), label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (key), "s", spelling);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (key), "board.type");
  if (pz_math_is_operator (token))
    gtk_widget_set_tooltip_text (key, operator_title (token));
  if (!pz_math_is_number (token))
    gtk_widget_add_css_class (key, "sign");
  return key;
}

static void
pz_math_keypad_class_init (PzMathKeypadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/mathmaster/keypad.ui");
  gtk_widget_class_bind_template_child (widget_class, PzMathKeypad, keys);
}

static void
pz_math_keypad_init (PzMathKeypad *self)
{
  static const char *const rows[][COLUMNS] = {
    { "7", "8", "9", "/", "gcd", "lcm" },
    { "4", "5", "6", "*", "choose", "perm" },
    { "1", "2", "3", "-", "log", "diff" },
    { "0", "?", "=", "+", "%" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int row = 0; row < (int) G_N_ELEMENTS (rows); row++)
    for (int column = 0; column < COLUMNS && rows[row][column] != NULL; column++)
      gtk_grid_attach (self->keys, new_key (rows[row][column]), column, row, 1, 1);
}
