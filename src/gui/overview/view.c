#include "gui/overview/view.h"

#include <glib/gi18n.h>

#include "gui/list-gestures.h"
#include "gui/overview/curve.h"
#include "gui/overview/table.h"

struct _PzOverviewView
{
  PzPanel parent_instance;
  GtkEditable *search;
  GtkDropDown *filter;
  GtkLabel *count;
  GtkMenuButton *menu_button;
  PzBoardTable *table;
};

G_DEFINE_FINAL_TYPE (PzOverviewView, pz_overview_view, PZ_TYPE_PANEL)

static void
apply_filter (PzOverviewView *self)
{
  pz_overview_set_filter (pz_panel_get_editor (self)->overview,
                          gtk_drop_down_get_selected (self->filter),
                          gtk_editable_get_text (self->search));
}

static void
stop_search (PzOverviewView *self)
{
  gtk_editable_set_text (self->search, "");
  pz_overview_view_focus_table (self);
}

static void
show_count (PzOverviewView *self)
{
  const PzEditor *editor = pz_panel_get_editor (self);
  const guint total = pz_pack_size (pz_document_get_pack (editor->document));
  const guint chosen = pz_document_get_chosen (editor->document)->len;
  const guint listed =
      g_list_model_get_n_items (G_LIST_MODEL (pz_overview_get_list (editor->overview)));
  g_autofree char *boards =
      listed < total ? g_strdup_printf (_ ("%u of %u"), listed, total)
                     : g_strdup_printf (ngettext ("%u board", "%u boards", total), total);
  g_autofree char *selected =
      g_strdup_printf (ngettext ("%u selected", "%u selected", chosen), chosen);
  g_autofree char *text = g_strjoin (" · ", boards, chosen > 1 ? selected : NULL, NULL);

  gtk_label_set_text (self->count, text);
}

void
pz_overview_view_focus_table (PzOverviewView *self)
{
  pz_board_table_focus (self->table);
}

void
pz_overview_view_focus_search (PzOverviewView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
attach (PzPanel *panel, PzEditor *editor)
{
  pz_editor_follow (editor->document, show_count, panel);
  pz_editor_follow (editor->overview, show_count, panel);
}

static void
pz_overview_view_class_init (PzOverviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PZ_PANEL_CLASS (klass)->attach = attach;
  g_type_ensure (PZ_TYPE_BOARD_TABLE);
  g_type_ensure (PZ_TYPE_CURVE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PZ_RESOURCE_PATH "/ui/overview/view.ui");
  gtk_widget_class_bind_template_child (widget_class, PzOverviewView, search);
  gtk_widget_class_bind_template_child (widget_class, PzOverviewView, filter);
  gtk_widget_class_bind_template_child (widget_class, PzOverviewView, count);
  gtk_widget_class_bind_template_child (widget_class, PzOverviewView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PzOverviewView, table);
  gtk_widget_class_bind_template_callback (widget_class, apply_filter);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
  gtk_widget_class_bind_template_callback (widget_class, pz_overview_view_focus_table);
}

static void
pz_overview_view_init (PzOverviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, pz_board_menu ());
}
