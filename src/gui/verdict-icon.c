#include "gui/verdict-icon.h"

#include <glib/gi18n.h>

#include "core/authoring.h"
#include "gui/widgets.h"

PzTone
pz_report_tone (const PzReport *report)
{
  static const PzTone tones[] = {
    [PZ_VERDICT_UNDECIDED] = PZ_TONE_WARNING,
    [PZ_VERDICT_APPROVED] = PZ_TONE_GOOD,
    [PZ_VERDICT_REJECTED] = PZ_TONE_ERROR,
  };

  return report != NULL ? tones[pz_report_verdict (report)] : PZ_TONE_NEUTRAL;
}

static void
show (GtkImage *image, const char *icon_name, PzTone tone, const char *name)
{
  gtk_image_set_from_icon_name (image, icon_name);
  pz_widget_set_tone (image, tone);
  pz_widget_set_accessible_name (image, name);
}

void
pz_verdict_icon_show (GtkImage *image, const PzReport *report)
{
  const PzTone tone = pz_report_tone (report);

  show (image, tone == PZ_TONE_WARNING ? "pz-undecided-symbolic" : pz_tone_icon_name (tone), tone,
        report != NULL ? pz_verdict_title (pz_report_verdict (report)) : _ ("Checking…"));
}

void
pz_verdict_icon_show_in_list (GtkImage *image, const PzPuzzle *puzzle, const PzReport *report)
{
  if (report != NULL && puzzle->kind->authoring->invite (puzzle, report) != NULL)
    pz_verdict_icon_show_unfinished (image);
  else if (pz_report_tone (report) == PZ_TONE_GOOD && report->findings->len > 0)
    show (image, pz_tone_icon_name (PZ_TONE_WARNING), PZ_TONE_WARNING,
          _ ("Approved, with a warning"));
  else
    pz_verdict_icon_show (image, report);
}

void
pz_verdict_icon_show_unfinished (GtkImage *image)
{
  show (image, "document-edit-symbolic", PZ_TONE_NEUTRAL, _ ("Unfinished"));
}
