engine_sources += files(
  'core.c',
  'counter.c',
  'minimiser.c',
  'sat.c',
)
