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

/* Sets plates like words on lines. */
typedef struct
{
  const GArray *plates;
  double line_width;
  double caption;
  cairo_rectangle_t box; /* of the last plate, with its caption */
  double right;          /* of all so far */
  double bottom;
} Flow;

static cairo_rectangle_t
room_for (const Flow *flow, guint index)
{
  const PzPlate *plate = &g_array_index (flow->plates, PzPlate, index);

  return (cairo_rectangle_t){ .width =
                                  MAX (plate->width, flow->caption > 0 ? LEAST_CAPTION_WIDTH : 0),
                              .height = plate->height + flow->caption };
}

static Flow
start_flow (const GArray *plates)
{
  Flow flow = { .plates = plates, .caption = plates->len > 1 ? CAPTION_HEIGHT : 0 };
  double area = 0;

  for (guint i = 0; i < plates->len; i++)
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
  const PzPlate *plate = &g_array_index (flow->plates, PzPlate, index);
  cairo_rectangle_t box = room_for (flow, index);

  box.x = flow->box.x + flow->box.width + GAP;
  box.y = flow->box.y;
  if (index == 0 || plate->number == 1 || box.x + box.width / 2 > flow->line_width)
    {
      box.x = MARGIN;
      box.y = index == 0 ? MARGIN : flow->bottom + GAP;
    }
  flow->box = box;
  flow->right = MAX (flow->right, box.x + box.width);
  flow->bottom = MAX (flow->bottom, box.y + box.height);
}

void
pz_sheet_measure (const GArray *plates, double *width, double *height)
{
  Flow flow = start_flow (plates);

  for (guint i = 0; i < plates->len; i++)
    place (&flow, i);
  *width = flow.right + MARGIN;
  *height = flow.bottom + MARGIN;
}

void
pz_sheet_draw (cairo_t *cr, const GArray *plates, double size, GCancellable *cancellable)
{
  Flow flow = start_flow (plates);

  pz_pen_set_colour (cr, pz_paper_style.backdrop);
  cairo_paint (cr);
  for (guint i = 0; i < plates->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const PzPlate *plate = &g_array_index (plates, PzPlate, i);

      place (&flow, i);
      cairo_save (cr);
      cairo_translate (cr, round (flow.box.x * size), round ((flow.box.y + flow.caption) * size));
      pz_plate_draw_figure (cr, plate, size);
      if (flow.caption > 0)
        {
          const cairo_rectangle_t caption = { CAPTION_INDENT * size, -flow.caption * size,
                                              (flow.box.width - 2 * CAPTION_INDENT) * size,
                                              flow.caption * size };

          pz_plate_draw_caption (cr, plate, &caption);
        }
      cairo_restore (cr);
    }
}
