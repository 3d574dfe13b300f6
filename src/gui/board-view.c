#include "gui/board-view.h"

/* PLACEHOLDER */
struct _PzBoardView
{
  PzPanel parent_instance;
};
G_DEFINE_FINAL_TYPE (PzBoardView, pz_board_view, PZ_TYPE_PANEL)
static void
attach (PzPanel *panel, PzEditor *editor)
{
}
static void
pz_board_view_class_init (PzBoardViewClass *klass)
{
  PZ_PANEL_CLASS (klass)->attach = attach;
}
static void
pz_board_view_init (PzBoardView *self)
{
}
void
pz_board_view_focus_canvas (PzBoardView *self)
{
}
