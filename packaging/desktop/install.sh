#!/bin/sh
# Put Board Games in this user's application menu, and open .bgq and .bgpack files with it.
#
#   desktop/install.sh              in the download: for the program in the folder above
#   install.sh PROGRAM [WORD ...]   for any other way of starting it, given with full paths
#   install.sh --remove
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/boardgames-qt.desktop
type=$data/mime/packages/boardgames-qt.xml
icon=$data/icons/hicolor/scalable/apps/boardgames-qt.svg

mkdir -p "${entry%/*}" "${type%/*}" "${icon%/*}"
if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$type" "$icon"
    outcome="Board Games is out of the menu. Your games and settings are untouched."
else
    [ $# -gt 0 ] || set -- "${here%/*}/boardgames"
    if ! program=$(command -v -- "$1") || [ ! -f "$program" ]; then
        echo "install.sh: there is no program $1" >&2
        exit 1
    fi
    case $program in /*) ;; *) program=$PWD/$program ;; esac
    shift
    {
        cat "$here/boardgames-qt.desktop"
        printf 'Exec='
        case $program in *%*) printf 'env ' ;; esac # GLib cannot find a program with % in its path
        for word in "$program" "$@"; do
            # Escaped once for the command line, and again for the entry's string.
            printf '"%s" ' "$(printf %s "$word" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')"
        done
        echo %f
    } >"$entry"
    cp "$here/boardgames-qt.xml" "$type"
    for picture in "$here/icon.svg" "$here/../../resources/icon.svg"; do
        [ ! -f "$picture" ] || cp "$picture" "$icon"
    done
    outcome="Board Games is in the menu, and opens .bgq and .bgpack files."
fi
! command -v update-mime-database >/dev/null || update-mime-database "$data/mime"
! command -v update-desktop-database >/dev/null || update-desktop-database "$data/applications"
echo "$outcome"
