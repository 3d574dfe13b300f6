#include "gui/dialogs/notice.h"

#include <glib/gi18n.h>

#include "formats/problem.h"
#include "gui/panel.h"
#include "gui/widgets.h"

#define MOST_ROWS 100
#define LONGEST_TEXT 400 /* characters */

static const char question_key[] = "pz-question";
static const char board_key[] = "pz-board";

struct _PzNotice
{
  AdwMessageDialog parent_instance;
  GtkWidget *scroller;
  GtkListBox *list;
  guint count;
};

G_DEFINE_FINAL_TYPE (PzNotice, pz_notice, ADW_TYPE_MESSAGE_DIALOG)

static void
pz_notice_class_init (PzNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, PzNotice, scroller);
  gtk_widget_class_bind_template_child (widget_class, PzNotice, list);
}

static void
pz_notice_init (PzNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* A user's title of any length may be quoted. Whole, it would be slow to wrap, and could push the
 * buttons off the screen. */
static char *
shorten (const char *text)
{
  const glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, LONGEST_TEXT / 2));
  char *shown =
      length <= LONGEST_TEXT
          ? g_strdup (text)
          : g_strconcat (start, "…", g_utf8_offset_to_pointer (text, length - LONGEST_TEXT / 2),
                         NULL);

  return g_strdelimit (shown, "\n\r\v\f", ' ');
}

PzNotice *
pz_notice_new (gpointer widget, const char *heading, const char *body)
{
  g_autofree char *shown = shorten (body != NULL ? body : "");

  return g_object_new (PZ_TYPE_NOTICE, "transient-for", gtk_widget_get_root (widget), "heading",
                       heading, "body", shown, NULL);
}

PzNotice *
pz_notice_present (gpointer widget, const char *heading, const char *body)
{
  PzNotice *self = pz_notice_new (widget, heading, body);

  gtk_window_present (GTK_WINDOW (self));
  return self;
}

/* A scrolled window asks for the height that its text would have without wrapping. */
static void
make_room (PzNotice *self)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (self->scroller);
  int width;
  int height;

  gtk_widget_measure (self->scroller, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (self->list), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);
  gtk_scrolled_window_set_min_content_height (
      scroller, MIN (height, gtk_scrolled_window_get_max_content_height (scroller)));
}

AdwActionRow *
pz_notice_add (PzNotice *self, const char *title, const char *subtitle)
{
  g_autofree char *more = NULL;

  gtk_widget_set_visible (self->scroller, TRUE);
  if (self->count++ <= MOST_ROWS)
    {
      g_autofree char *shown_title = shorten (title);
      g_autofree char *shown_subtitle = shorten (subtitle != NULL ? subtitle : "");
      AdwActionRow *row = pz_plain_row_new (shown_title, shown_subtitle);

      pz_list_box_add (self->list, row);
      make_room (self);
      return self->count <= MOST_ROWS ? row : NULL;
    }

  more = g_strdup_printf (ngettext ("And %u more", "And %u more", self->count - MOST_ROWS),
                          self->count - MOST_ROWS);
  g_object_set (gtk_list_box_get_row_at_index (self->list, MOST_ROWS), "title", more, "subtitle",
                "", NULL);
  return NULL;
}

void
pz_notice_add_problems (PzNotice *self, const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++)
    {
      const PzProblem *problem = g_ptr_array_index (problems, i);
      g_autofree char *place = pz_problem_describe_place (problem);

      pz_notice_add (self, problem->message, place);
    }
}

static void
go_to_board (GtkWidget *row, PzDocument *document)
{
  guint place;

  if (g_ptr_array_find (pz_document_get_pack (document)->boards,
                        g_object_get_data (G_OBJECT (row), board_key), &place))
    pz_document_select (document, place);
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (row)));
}

void
pz_notice_add_remark (PzNotice *self, PzDocument *document, const char *title,
                      const PzRemark *remark)
{
  AdwActionRow *row = pz_notice_add (self, title, remark->message);

  if (row == NULL)
    return;
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_object_set_data_full (G_OBJECT (row), board_key, pz_board_ref (remark->board),
                          (GDestroyNotify) pz_board_unref);
  g_signal_connect_object (row, "activated", G_CALLBACK (go_to_board), document, G_CONNECT_DEFAULT);
}

static void
forget_question (GObject *parent, gpointer dialog)
{
  if (g_object_get_data (parent, question_key) == dialog)
    g_object_set_data (parent, question_key, NULL);
}

AdwMessageDialog *
pz_question_new (GtkWindow *parent, const char *heading, const char *body)
{
  g_autofree char *shown = shorten (body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, shown));
  GtkWindow *earlier = g_object_get_data (G_OBJECT (parent), question_key);

  if (earlier != NULL)
    gtk_window_close (earlier);
  g_object_set_data (G_OBJECT (parent), question_key, dialog);
  g_signal_connect_object (dialog, "unrealize", G_CALLBACK (forget_question), parent,
                           G_CONNECT_SWAPPED);
  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "cancel");
  return dialog;
}

void
pz_question_add (AdwMessageDialog *dialog, const char *id, const char *label,
                 AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (dialog, id, label);
  adw_message_dialog_set_response_appearance (dialog, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, id);
}
