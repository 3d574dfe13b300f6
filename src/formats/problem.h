/* Something that could not be read. */
#pragma once

#include <glib.h>

/* It owns its members. */
typedef struct
{
  char *file;
  guint line; /* from 1; 0 where there is no position */
  guint column;
  char *message;
} PzProblem;

/* A new, empty array that owns its PzProblem. */
GPtrArray *pz_problems_new (void);

void pz_problems_add (GPtrArray *problems, const char *file, guint line, guint column,
                      const char *format, ...) G_GNUC_PRINTF (5, 6);

/* A new "file:line:column", and the same followed by ": message". */
char *pz_problem_describe_place (const PzProblem *problem);
char *pz_problem_to_text (const PzProblem *problem);
