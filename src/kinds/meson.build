engine_sources += files('registry.c')

subdir('akari')
subdir('mathmaster')
