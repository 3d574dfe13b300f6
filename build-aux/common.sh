# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the scripts that source this one.
# What the scripts share.

top=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
app_id=io.github.puzzlewright.Puzzlewright
manifest=$top/flatpak/$app_id.json
# What is large, slow to make and safe to delete.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/puzzlewright

# Runs a command as root.
as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, and then try again: $*" >&2
    return 1
  fi
}

# list_packages DISTRIBUTION PURPOSE...: prints the names in packages.txt, one a line.
list_packages() {
  local -A columns=([debian]=2 [fedora]=3 [arch]=4)

  awk -v column="${columns[$1]}" -v purposes=" ${*:2} " \
    'index(purposes, " " $1 " ") && $column != "-" { print $column }' \
    "$top/build-aux/packages.txt" | sort -u
}

# Prints each Debian package that is installed, or that an installed one provides.
list_installed_packages() {
  dpkg-query --show --showformat='${db:Status-Status},${Package},${Provides}\n' |
    sed -n 's/^installed,//p' | tr ',' '\n' | awk '{ print $1 }' | sort -u
}

# install_packages PURPOSE...: installs what is missing on Debian and its kin, and elsewhere names
# the packages.
install_packages() {
  local missing

  if [[ ! -e /etc/debian_version ]]; then
    echo "This is not Debian, so nothing is installed for you. If a step fails, install these:"
    echo "  Fedora: sudo dnf install $(list_packages fedora "$@" | xargs)"
    echo "  Arch:   sudo pacman -S --needed $(list_packages arch "$@" | xargs)"
    echo "  Others: the equivalents of Debian's $(list_packages debian "$@" | xargs)"
    return
  fi

  mapfile -t missing < <(comm -23 <(list_packages debian "$@") <(list_installed_packages))
  if ((${#missing[@]} > 0)); then
    echo "Installing ${missing[*]}"
    # One unreachable source must not stop the packages that the others have.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --yes --no-install-recommends "${missing[@]}"
  fi
}

# Installs the other puzzle libraries that the tests exchange boards with.
install_peers() {
  local peers=$top/tests/peers

  if [[ $peers/package-lock.json -nt $peers/node_modules/.package-lock.json ]]; then
    (cd "$peers" && npm ci --ignore-scripts --no-audit --no-fund)
  fi
}

# configure BUILD_DIR [OPTION...]: sets up the build folder, or gives it these options.
configure() {
  if [[ ! -e $1/build.ninja ]]; then
    meson setup "$1" "$top" "${@:2}"
  elif (($# > 1)); then
    meson configure "$@"
  fi
}

# Prints the first string with this name in the Flatpak's manifest.
manifest_value() {
  sed -n "s/^ *\"$1\": \"\([^\"]*\)\".*/\1/p" "$manifest" | head -n 1
}
