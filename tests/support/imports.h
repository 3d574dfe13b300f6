/* What reading a text gives, in one line, for tests. */
#pragma once

#include "formats/read.h"

typedef struct
{
  const char *text;
  const char *outcome;
} ImportCase;

/* An outcome is the boards, then the problems, parted by " & ". A board is its rows, with its title
 * in «guillemets» before them, and its tray in [brackets] and a "!" for a warning behind them. A
 * problem is "LINE:COLUMN MESSAGE". "…" stands for any text within one of these. */
void assert_outcome (const char *data, gsize length, const char *outcome);

/* Adds a test that each text gives its outcome. */
void add_import_test (const char *path, const ImportCase *cases, gsize count);

#define ADD_IMPORT_TEST(path, cases) add_import_test (path, cases, G_N_ELEMENTS (cases))
