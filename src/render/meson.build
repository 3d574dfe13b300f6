engine_sources += files(
  'booklet.c',
  'figure.c',
  'text.c',
  'cell.c',
  'pen.c',
  'picture.c',
  'captioned-figure.c',
  'raster.c',
  'sheet.c',
  'style.c',
)
