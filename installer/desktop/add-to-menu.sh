#!/bin/sh
# Puts Kinefuse in this user's application menu. Run it again after moving this folder; --remove takes it out.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/kinefuse.desktop
icon=$data/icons/hicolor/512x512/apps/kinefuse.png

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$icon"
    echo "Kinefuse is no longer in the menu."
    exit
fi
case $here in *[\"\`\$\\%=]*)
    printf '%s\n' "A menu entry cannot name $here. Move Kinefuse to a folder without \" \` \$ \\ % or = in its path." >&2
    exit 1
esac
mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
cp "$here/kinefuse.png" "$icon"
{ grep -v '^Exec=' "$here/kinefuse.desktop" && printf 'Exec="%s/kinefuse" %%f\n' "$here"; } >"$entry"
echo "Kinefuse is in the menu."
