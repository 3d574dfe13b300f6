engine_sources += files(
  'content.c',
  'intro.c',
  'page-words.c',
  'page.c',
)

engine_sources += gnome.compile_resources(
  'page-resources',
  'resources.xml',
  source_dir: ['page', '..' / 'kinds'],
  c_name: 'pz_page',
)
