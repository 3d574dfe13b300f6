/* Files for a test, in a temporary folder. */
#pragma once

#include "editor/document.h"

/* A new GFile in that folder, holding @text unless that is NULL. Each write gives it a new etag. */
GFile *write_file (const char *name, const char *text);

/* The same for a pack file of the boards of akari_pack_from_text(). */
GFile *write_akari_pack (const char *name, const char *grids);

/* A new document of what is in @file. */
PzDocument *open_document (GFile *file);

/* Runs the tests, and then removes the folder. */
int run_tests_in_folder (void);
