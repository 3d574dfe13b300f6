#include "render/sheet.h"

#include <math.h>

/* In cells. A figure has a small margin of its own. */
#define MARGIN 0.3
#define GAP 0.8
#define CAPTION_HEIGHT 0.6
#define CAPTION_INDENT 0.2
#define LEAST_CAPTION_WIDTH 6.0

/* Of the sheet's width to its height. */
#define ASPECT 1.5

/* Sets figures like words on lines. */
typedef struct
{
  const GArray *figures;
  double line_width;
  double caption;
  cairo_rectangle_t box; /* of the last figure, with its caption */
  double right;          /* of all so far */
  double bottom;
} Flow;

static cairo_rectangle_t
room_for (const Flow *flow, guint index)
{
  const PzCaptionedFigure *captioned = &g_array_index (flow->figures, PzCaptionedFigure, index);

  return (cairo_rectangle_t){ .width = MAX (captioned->width,
                                            flow->caption > 0 ? LEAST_CAPTION_WIDTH : 0),
                              .height = captioned->height + flow->caption };
}

static Flow
start_flow (const GArray *figures)
{
  Flow flow = { .figures = figures, .caption = figures->len > 1 ? CAPTION_HEIGHT : 0 };
  double area = 0;

  for (guint i = 0; i < figures->len; i++)
    {
      const cairo_rectangle_t room = room_for (&flow, i);

      area += (room.width + GAP) * (room.height + GAP);
    }
  flow.line_width = sqrt (area * ASPECT);
  return flow;
}

/* A line ends once it is full, and before the first answer. */
static void
place (Flow *flow, guint index)
{
  const PzCaptionedFigure *captioned = &g_array_index (flow->figures, PzCaptionedFigure, index);
  cairo_rectangle_t box = room_for (flow, index);

  box.x = flow->box.x + flow->box.width + GAP;
  box.y = flow->box.y;
  if (index == 0 || captioned->number == 1 || box.x + box.width / 2 > flow->line_width)
    {
      box.x = MARGIN;
      box.y = index == 0 ? MARGIN : flow->bottom + GAP;
    }
  flow->box = box;
  flow->right = MAX (flow->right, box.x + box.width);
  flow->bottom = MAX (flow->bottom, box.y + box.height);
}

void
pz_sheet_measure (const GArray *figures, double *width, double *height)
{
  Flow flow = start_flow (figures);

  for (guint i = 0; i < figures->len; i++)
    place (&flow, i);
  *width = flow.right + MARGIN;
  *height = flow.bottom + MARGIN;
}

void
pz_sheet_draw (cairo_t *cr, const GArray *figures, double size, GCancellable *cancellable)
{
  Flow flow = start_flow (figures);

  pz_pen_set_colour (cr, pz_paper_style.backdrop);
  cairo_paint (cr);
  for (guint i = 0; i < figures->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const PzCaptionedFigure *captioned = &g_array_index (figures, PzCaptionedFigure, i);

      place (&flow, i);
      cairo_save (cr);
      cairo_translate (cr, round (flow.box.x * size), round ((flow.box.y + flow.caption) * size));
      pz_captioned_figure_draw_figure (cr, captioned, size);
      if (flow.caption > 0)
        {
          const cairo_rectangle_t caption = { CAPTION_INDENT * size, -flow.caption * size,
                                              (flow.box.width - 2 * CAPTION_INDENT) * size,
                                              flow.caption * size };

          pz_captioned_figure_draw_caption (cr, captioned, &caption);
        }
      cairo_restore (cr);
    }
}
