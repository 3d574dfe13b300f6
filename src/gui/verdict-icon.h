#pragma once

#include <gtk/gtk.h>

#include "core/report.h"

/* The tone of @report's verdict; neutral while there is no report. */
PzTone pz_report_tone (const PzReport *report);

/* Shows the verdict by shape, colour and name. @report may be NULL. */
void pz_verdict_icon_show (GtkImage *image, const PzReport *report);

/* The same where the findings are out of sight, so that a warning shows too, and so does a
 * @puzzle that is unfinished. */
void pz_verdict_icon_show_in_list (GtkImage *image, const PzPuzzle *puzzle, const PzReport *report);

void pz_verdict_icon_show_unfinished (GtkImage *image);
