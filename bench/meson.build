# bench/run builds and drives these. They take their boards from the tests' support library.
executable(
  'par-timer',
  ['par-timer.c', 'binary-search.c'],
  dependencies: support,
  build_by_default: false,
)
executable('layer-timer', 'layer-timer.c', dependencies: support, build_by_default: false)
