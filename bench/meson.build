# bench/run builds and drives this. It takes its seeded boards from the tests' support library.
executable(
  'par-timer',
  ['par-timer.c', 'binary-search.c'],
  dependencies: support,
  build_by_default: false,
)
