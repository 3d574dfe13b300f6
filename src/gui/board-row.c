#include "gui/board-row.h"

#include <glib/gi18n.h>

#include "batch/number.h"
#include "core/kind.h"
#include "core/text.h"
#include "editor/files.h"
#include "gui/panel.h"
#include "gui/thumbnail.h"
#include "gui/verdict-icon.h"
#include "gui/widgets.h"

struct _PzBoardRow
{
  AdwBin parent_instance;
  PzThumbnail *thumbnail;
  GtkLabel *number;
  GtkLabel *title;
  GtkLabel *message;
  GtkLabel *detail;
  GtkImage *verdict;
};

G_DEFINE_FINAL_TYPE (PzBoardRow, pz_board_row, ADW_TYPE_BIN)

static void
pz_board_row_class_init (PzBoardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PZ_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PZ_RESOURCE_PATH "/ui/board-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PzBoardRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, PzBoardRow, number);
  gtk_widget_class_bind_template_child (widget_class, PzBoardRow, title);
  gtk_widget_class_bind_template_child (widget_class, PzBoardRow, message);
  gtk_widget_class_bind_template_child (widget_class, PzBoardRow, detail);
  gtk_widget_class_bind_template_child (widget_class, PzBoardRow, verdict);
}

static void
pz_board_row_init (PzBoardRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Ids that Puzzlewright made up, and puzzle numbers, tell a designer less than the size does. */
static gboolean
has_chosen_id (const PzBoard *board)
{
  static GRegex *made_up;
  g_autofree char *number = pz_number_of_board (board);

  if (g_once_init_enter (&made_up))
    g_once_init_leave (&made_up, g_regex_new ("-[0-9a-f]{8}(-[0-9]+)?$", G_REGEX_DEFAULT,
                                              G_REGEX_MATCH_DEFAULT, NULL));
  return !pz_text_is_empty (board->id) && g_strcmp0 (board->id, number) != 0
         && !g_regex_match (made_up, board->id, G_REGEX_MATCH_DEFAULT, NULL);
}

char *
pz_board_heading (const PzBoard *board)
{
  const PzPuzzle *puzzle = board->puzzle;

  if (!pz_text_is_empty (board->title))
    return g_strdup (board->title);
  if (has_chosen_id (board))
    return g_strdup (board->id);
  return g_strdup_printf ("%s %u×%u", puzzle->kind->title, puzzle->grid->width,
                          puzzle->grid->height);
}

void
pz_board_row_show (PzBoardRow *self, const PzPuzzle *puzzle, const PzReport *report,
                   const PzBoardRowTexts *texts)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));

  pz_thumbnail_show (self->thumbnail, puzzle, NULL);
  pz_label_show (self->number, texts->number);
  gtk_label_set_text (self->title, texts->heading);
  /* Ids differ at their ends, and titles at their starts. */
  gtk_label_set_ellipsize (self->title, strchr (texts->heading, ' ') != NULL
                                            ? PANGO_ELLIPSIZE_END
                                            : PANGO_ELLIPSIZE_MIDDLE);
  pz_widget_set_class (self->title, "heading", texts->message != NULL);
  pz_label_show (self->message, texts->message);
  gtk_label_set_text (self->detail, texts->detail);
  pz_verdict_icon_show_in_list (self->verdict, puzzle, report);

  /* The list's own item takes the focus, and GTK 4.8 has no other way to name it. */
  if (item != NULL)
    pz_widget_set_accessible_name (item, texts->heading);
}

char *
pz_rating_describe (const PzRating *rating)
{
  return rating->grade != PZ_GRADE_NONE
             ? g_strdup_printf ("%s %.1f", pz_grade_title (rating->grade), rating->challenge)
             : NULL;
}

char *
pz_board_location (const PzSource *source, guint index)
{
  const PzBoard *board = pz_pack_board (source->pack, index);
  /* An id that the file does not hold is no help in finding the board there. */
  g_autofree char *id =
      board->id_is_assigned ? g_strdup_printf (_ ("Board %u"), index + 1) : g_strdup (board->id);
  g_autofree char *file =
      source->file != NULL ? pz_file_short_name (source->file) : g_strdup (source->name);
  const gboolean titled =
      !pz_text_is_empty (board->title) && g_strcmp0 (board->title, board->id) != 0;

  return g_strjoin (" · ", file, id, titled ? board->title : NULL, NULL);
}
