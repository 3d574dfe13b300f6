engine_sources += files(
  'booklet.c',
  'captioned-figure.c',
  'cell.c',
  'figure.c',
  'pen.c',
  'picture.c',
  'raster.c',
  'sheet.c',
  'style.c',
  'text.c',
)
