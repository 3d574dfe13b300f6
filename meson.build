project(
  'puzzlewright',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.puzzlewright.Puzzlewright'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-sign-conversion',
    # Callbacks take what GLib passes, and tables leave their later members zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    # Scores must round alike on every processor.
    '-ffp-contract=off',
  ),
  '-D_POSIX_C_SOURCE=200809L',
  # Debian 12 is the floor: newer API is an error, and newer deprecations are silent.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DG_LOG_DOMAIN="Puzzlewright"',
  language: 'c',
)

gio = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
adwaita = [
  # libadwaita 1.2 would accept an older GTK.
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
libm = cc.find_library('m')
# CaDiCaL ships no pkg-config file, and is C++ behind its C header.
cadical = [cc.find_library('cadical', has_headers: 'ccadical.h'), cc.find_library('stdc++')]

subdir('data')
subdir('po')
subdir('src')

programs = [cli, editor]
alias_target('programs', programs, compiled_schemas, translations)

if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
