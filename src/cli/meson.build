cli_sources = files(
  'check.c',
  'command.c',
  'convert.c',
  'explain.c',
  'export.c',
  'fix.c',
  'generate.c',
  'listing.c',
  'main.c',
  'output.c',
  'render.c',
  'terminal.c',
)
