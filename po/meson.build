translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]

# An uninstalled editor finds its catalogues here.
meson.add_devenv({'PUZZLEWRIGHT_LOCALEDIR': meson.current_build_dir()})
