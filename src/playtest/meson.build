engine_sources += files(
  'attempt.c',
  'content.c',
  'csv.c',
  'disagreement.c',
  'intro.c',
  'page-words.c',
  'page.c',
  'plot.c',
  'results-file.c',
  'results.c',
  'table.c',
)

engine_sources += gnome.compile_resources(
  'page-resources',
  'registry.xml',
  source_dir: ['page', '..' / 'kinds'],
  c_name: 'pz_page',
)
