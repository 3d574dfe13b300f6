program_sources = files('command.c', 'output.c', 'program.c', 'terminal.c')

cli_sources = files(
  'check.c',
  'convert.c',
  'explain.c',
  'export.c',
  'fix.c',
  'generate.c',
  'listing.c',
  'main.c',
)

render_sources = files('render.c')
