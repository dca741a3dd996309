#!/bin/sh
# Makes docs/images/editor.png by working the real editor. Needs freedoom, xvfb, xauth, xdotool and imagemagick.
set -eu
cd "$(dirname "$0")/../.."
[ "${1-}" = --on-screen ] || exec xvfb-run -a -s '-r -screen 0 1360x860x24' sh apps/editor/picture.sh --on-screen

scratch=$(mktemp -d)
${FOOTWORK_PLAY:-./footwork play} apps/bench/tasks/t40.lmp --iwad freedoom2 --tic 240 \
  --work "$scratch/work" -o "$scratch/glide.lmp" >/dev/null &
editor=$!
trap 'kill $editor; rm -r "$scratch"' EXIT

xdotool search --sync --onlyvisible --name ' footwork$' >/dev/null
xdotool sleep 8 mousemove 700 60 click 1 sleep 2 # With no window manager, only a click brings the keyboard.
xdotool key m sleep 1 type 'line up'
xdotool key Return sleep 1 key Down sleep 1
xdotool mousemove 802 400 click 3 sleep 2 key Down Return # Glide through this gap.
for _ in $(seq 40); do
  xdotool sleep 2 key F6
  if grep -qs '"tic": 25' "$scratch/work"; then
    xdotool key Up Up Up equal c mousemove 1100 10 sleep 4
    import -window root -strip docs/images/editor.png
    exit
  fi
done
echo "picture.sh: the search did not end" >&2
exit 1
