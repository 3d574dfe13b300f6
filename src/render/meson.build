engine_sources += files(
  'booklet.c',
  'figure.c',
  'lettering.c',
  'look.c',
  'pen.c',
  'picture.c',
  'plate.c',
  'raster.c',
  'sheet.c',
  'style.c',
)
