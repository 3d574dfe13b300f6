/* The desktop's file chooser, which in a sandbox is the portal that grants the file. */
#pragma once

#include <gtk/gtk.h>

/* @files is an array of GFile, borrowed and never empty. */
typedef void (*PzChosenFunc) (gpointer widget, GPtrArray *files);

/* Each calls @chosen with @widget, unless the designer cancels, the widget is gone, or it has a
 * chooser open already. */
void pz_choose_files (gpointer widget, const char *title, PzChosenFunc chosen);
void pz_choose_folder (gpointer widget, const char *title, PzChosenFunc chosen);

/* Offers a name made of @stem, which may be any text, and @suffix; or the last one chosen. */
void pz_choose_target (gpointer widget, const char *title, const char *stem, const char *suffix,
                       PzChosenFunc chosen);

/* A chooser starts where @widget's last one for the same purpose ended, and at first beside @file.
 */
void pz_choose_beside (gpointer widget, GFile *file);

/* Call it when @widget goes on to other work, which must not be offered the files of the last. */
void pz_forget_choices (gpointer widget);
