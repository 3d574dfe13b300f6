#include "formats/problem.h"

static void
free_problem (gpointer data)
{
  PzProblem *problem = data;

  g_free (problem->file);
  g_free (problem->message);
  g_free (problem);
}

GPtrArray *
pz_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

void
pz_problems_add (GPtrArray *problems, const char *file, guint line, guint column,
                 const char *format, ...)
{
  PzProblem *problem = g_new (PzProblem, 1);
  va_list arguments;

  va_start (arguments, format);
  *problem = (PzProblem){ g_strdup (file), line, column, g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_ptr_array_add (problems, problem);
}

char *
pz_problem_describe_place (const PzProblem *problem)
{
  GString *text = g_string_new (problem->file);

  if (problem->line > 0)
    g_string_append_printf (text, ":%u", problem->line);
  if (problem->line > 0 && problem->column > 0)
    g_string_append_printf (text, ":%u", problem->column);
  return g_string_free (text, FALSE);
}

char *
pz_problem_to_text (const PzProblem *problem)
{
  g_autofree char *place = pz_problem_describe_place (problem);

  return g_strdup_printf ("%s: %s", place, problem->message);
}
