#include "gui/dialogs/proposal-row.h"

#include <glib/gi18n.h>

#include "gui/board-row.h"
#include "gui/panel.h"
#include "gui/thumbnail.h"
#include "gui/widgets.h"

/* With more, it is another board, and outlines would only hide it. */
#define MOST_DIFFERENCES 8

struct _PzProposalRow
{
  AdwBin parent_instance;
  GtkCheckButton *tick;
  PzThumbnail *before;
  PzThumbnail *after;
  GtkLabel *fault;
  GtkLabel *location;
  GtkLabel *changes;
  GtkLabel *effect;
};

G_DEFINE_FINAL_TYPE (PzProposalRow, pz_proposal_row, ADW_TYPE_BIN)

static void
pz_proposal_row_class_init (PzProposalRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PZ_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/proposal-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, tick);
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, before);
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, after);
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, fault);
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, location);
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, changes);
  gtk_widget_class_bind_template_child (widget_class, PzProposalRow, effect);
}

static void
pz_proposal_row_init (PzProposalRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_differences (PzThumbnail *thumbnail, const PzPuzzle *puzzle, const PzPuzzle *other,
                  PzTone tone)
{
  const gboolean compares = puzzle != NULL && other != NULL
                            && puzzle->grid->width == other->grid->width
                            && puzzle->grid->height == other->grid->height;
  g_autoptr (GArray) cells = compares ? pz_grid_differences (puzzle->grid, other->grid) : NULL;
  g_autoptr (PzOverlay) overlay = compares && cells->len <= MOST_DIFFERENCES
                                      ? pz_overlay_new (NULL, tone, puzzle->grid, cells)
                                      : NULL;

  pz_thumbnail_show (thumbnail, puzzle, overlay);
}

void
pz_proposal_row_show (PzProposalRow *self, const PzProposal *proposal, gboolean accepted)
{
  const PzPuzzle *before = proposal->before->puzzle;
  const PzPuzzle *after = proposal->after != NULL ? proposal->after->puzzle : NULL;
  g_autofree char *location = pz_board_location (proposal->source, proposal->index);

  gtk_check_button_set_active (self->tick, accepted);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tick), after != NULL);
  pz_widget_set_accessible_name (self->tick, location);
  show_differences (self->before, before, after, PZ_TONE_ERROR);
  show_differences (self->after, after, before, PZ_TONE_GOOD);
  gtk_label_set_text (self->fault, proposal->fault);
  gtk_label_set_text (self->location, location);
  gtk_label_set_text (self->changes, after != NULL ? proposal->changes : _ ("No fix is on offer"));
  pz_label_show (self->effect, proposal->effect);
}
