support = declare_dependency(
  link_with: static_library(
    'support',
    run_command('sh', '-c', 'find support -name "*.c" | sort', check: true).stdout().split(),
    dependencies: engine,
  ),
  include_directories: '.',
  dependencies: engine,
)

test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  'LC_ALL': 'C.UTF-8',
})

foreach source : run_command('sh', '-c', 'ls */test-*.c', check: true).stdout().split()
  suite = source.split('/')[0]
  name = suite + source.split('/test')[1].split('.')[0]
  test(
    name,
    executable(name, source, dependencies: support),
    suite: suite,
    protocol: 'tap',
    env: test_environment,
    timeout: 300,
  )
endforeach
