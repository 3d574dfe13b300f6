#include "gui/dialogs/source-view.h"

#include "gui/panel.h"
#include "gui/thumbnail.h"

/* In bytes. A text view lays out a minified file's one line as a whole, so it gets only a part. */
#define SHOWN_BEFORE 200
#define SHOWN_AFTER 6000

struct _PzSourceView
{
  GtkBox parent_instance;
  GtkTextView *text_view;
  GtkTextTag *level_tag;
  PzThumbnail *board;
  GtkAdjustment *level;
  GtkLabel *name;
  char *text;
  PzPack *pack;
  GArray *spans;
};

G_DEFINE_FINAL_TYPE (PzSourceView, pz_source_view, GTK_TYPE_BOX)

/* The start of the line that holds @at, if it is near, else that of a character. */
static const char *
find_cut (const char *text, const char *at)
{
  const char *near = at - MIN (at - text, SHOWN_BEFORE);
  const char *line_end = memchr (near, '\n', (gsize) (at - near));

  if (near == text)
    return text;
  return line_end != NULL ? line_end + 1 : g_utf8_find_prev_char (text, near + 1);
}

static void
show_text (PzSourceView *self, PzSpan span)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->text_view);
  const char *start = self->text + span.start;
  const char *first = find_cut (self->text, start);
  const char *last = start + strnlen (start, SHOWN_AFTER);
  const char *end;
  GtkTextIter place;

  if (*last != '\0')
    last = g_utf8_find_prev_char (self->text, last + 1);
  end = MIN (self->text + span.end, last);
  gtk_text_buffer_set_text (buffer, first, (int) (start - first));
  gtk_text_buffer_get_end_iter (buffer, &place);
  gtk_text_buffer_insert_with_tags (buffer, &place, start, (int) (end - start), self->level_tag,
                                    NULL);
  gtk_text_buffer_insert (buffer, &place, end, (int) (last - end));
  if (*last != '\0')
    gtk_text_buffer_insert (buffer, &place, "…", -1);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->text_view)), 0);
}

static void
show_level (PzSourceView *self)
{
  const guint index = (guint) gtk_adjustment_get_value (self->level) - 1;
  const PzBoard *board =
      index < pz_pack_size (self->pack) ? pz_pack_board (self->pack, index) : NULL;

  pz_thumbnail_show (self->board, board != NULL ? board->puzzle : NULL, NULL);
  gtk_label_set_text (self->name, board != NULL && board->title != NULL ? board->title : "");
  show_text (self,
             index < self->spans->len ? g_array_index (self->spans, PzSpan, index) : (PzSpan){ 0 });
}

static void
forget_file (PzSourceView *self)
{
  g_free (self->text);
  g_clear_pointer (&self->pack, pz_pack_unref);
  g_clear_pointer (&self->spans, g_array_unref);
}

void
pz_source_view_show (PzSourceView *self, const PzGameFile *file)
{
  forget_file (self);
  self->text = g_strdup (file->text);
  self->pack = file->pack != NULL ? pz_pack_ref (file->pack) : pz_pack_new ();
  self->spans = g_array_ref (file->spans);
  gtk_adjustment_set_upper (self->level, MAX (pz_pack_size (self->pack), 1));
  gtk_adjustment_set_value (self->level, gtk_adjustment_get_value (self->level));
  show_level (self);
}

static void
pz_source_view_finalize (GObject *object)
{
  forget_file (PZ_SOURCE_VIEW (object));
  G_OBJECT_CLASS (pz_source_view_parent_class)->finalize (object);
}

static void
pz_source_view_class_init (PzSourceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pz_source_view_finalize;
  g_type_ensure (PZ_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/dialogs/source-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PzSourceView, text_view);
  gtk_widget_class_bind_template_child (widget_class, PzSourceView, board);
  gtk_widget_class_bind_template_child (widget_class, PzSourceView, level);
  gtk_widget_class_bind_template_child (widget_class, PzSourceView, name);
  gtk_widget_class_bind_template_callback (widget_class, show_level);
}

static void
pz_source_view_init (PzSourceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->level_tag = gtk_text_buffer_create_tag (gtk_text_view_get_buffer (self->text_view), NULL,
                                                "background", "rgba(255, 152, 0, 0.22)", NULL);
}
