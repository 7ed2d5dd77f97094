#!/bin/bash
# Draws a world's skin/ from the sources in its _models/skin/: all of them, or only those named.
# Usage: draw-skin.sh WORLD [SOURCE...]      as in: draw-skin.sh worlds/belfry doors
#
# skin.yaml there is the skin's own, less its cuts. Each NAME.svg becomes the sheet NAME.png. Its
# pictures are its symbols, each begun on a line of its own and measured in the world's pixels:
#
#   <symbol id="torch" viewBox="0 0 16 24" data-frames="4">
#
# data-frames    it is drawn so many times, under an element of class frame-1, frame-2 and so on
# data-colours   on the <svg>, the size of the sheet's palette. A symbol that has its own is a file
# data-density   of such a file: its pixels to one of the world's (4)
# data-uses      on the <svg>, other sources whose parts and pictures it uses
#
# Every picture can use what the sources _*.svg define.
#
# A models file, there or in _models/, is sculpted into a sheet if it has a line such as
#
#   # In the skin: data-density="3" data-colours="128"
#
# All the others lend it their models and materials. An <image href="NAME.png"> in an SVG is
# sculpted from NAME.yaml. FLIPSCREEN names the program, if it is not on the path.
set -euo pipefail
shopt -s nullglob

sources=$1/_models/skin
skin=$1/skin
models=("$sources"/*.yaml "$1"/_models/*.yaml)
shift
wanted=" $* "
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
readonly SHEET_WIDTH=384 SVG='<svg xmlns="http://www.w3.org/2000/svg"'

# attribute TAG NAME DEFAULT
attribute() {
    if [[ $1 =~ \ $2=\"([^\"]*)\" ]]; then echo "${BASH_REMATCH[1]}"; else echo "$3"; fi
}

is_wanted() {
    [[ $wanted == "  " || $wanted == *" $(basename "${1%.*}") "* ]]
}

# draw SOURCE SYMBOL FRAME WIDTH HEIGHT writes a PNG. A filter costs as much as its whole canvas,
# so each picture has one to itself.
draw() {
    {
        echo "$SVG class=\"frame-$3\" width=\"$4\" height=\"$5\"><defs>"
        cat "$sources"/_*.svg "$1"
        for used in $(attribute "$(grep -m1 '<svg' "$1")" data-uses ""); do
            cat "$sources/$used.svg"
        done
        echo "</defs><use href=\"#$2\"/></svg>"
    } >"$work/symbol.svg"
    rsvg-convert "$work/symbol.svg"
}

# shrink COLOURS PNG reads a PNG. Dithering would double its size.
shrink() {
    pngquant --nofs --speed 1 --strip "$1" - >"$work/indexed.png"
    zopflipng -y --filters=0 "$work/indexed.png" "$2" >/dev/null
}

# sculpt SOURCE DENSITY PNG prints the cuts.
sculpt() {
    "${FLIPSCREEN:-flipscreen}" sculpt "$1" "${models[@]}" --density "$2" -o "$work/$3" | tail -n +3
}

# sculpt_sheet SOURCE prints the cuts, which are the old ones unless it is wanted.
sculpt_sheet() {
    local sheet settings
    settings=$(grep -m1 '^# In the skin:' "$1") || return 0
    sheet=$(basename "$1" .yaml).png
    echo "  $sheet:"
    if is_wanted "$1"; then
        sculpt "$1" "$(attribute "$settings" data-density 4)" "$sheet"
        shrink "$(attribute "$settings" data-colours 256)" "$skin/$sheet" <"$work/$sheet"
    else
        sed -n "/^  $sheet:/,/^  [^ ]/{/^    /p}" "$skin/skin.yaml"
    fi
}

sculpt_images() {
    local image
    is_wanted "$1" || return 0
    while read -r image; do
        sculpt "$sources/${image%.png}.yaml" 4 "$image" >/dev/null
    done < <(grep -oP 'href="\K[^"]+\.png' "$1" | sort -u)
}

# draw_sheet SOURCE lays its pictures out in rows, and prints their cuts.
draw_sheet() {
    local source=$1 sheet tag name colours density frames frame width height
    local x=0 y=0 right=0 bottom=0 images=""
    sheet=$(basename "$source" .svg).png
    while read -r tag; do
        name=$(attribute "$tag" id "")
        colours=$(attribute "$tag" data-colours "")
        density=$(attribute "$tag" data-density 4)
        frames=$(attribute "$tag" data-frames 1)
        read -r _ _ width height <<<"$(attribute "$tag" viewBox "")"
        width=$((width * density)) height=$((height * density))
        if [[ $colours ]]; then
            if is_wanted "$source"; then
                draw "$source" "$name" 1 $width $height | shrink "$colours" "$skin/$name.png"
            fi
            continue
        fi

        ((bottom > 0)) || echo "  $sheet:"
        ((x + frames * width <= SHEET_WIDTH)) || x=0 y=$bottom
        if ((frames > 1)); then
            echo "    $name: {at: [$x, $y, $width, $height], frames: $frames}"
        else
            echo "    $name: [$x, $y, $width, $height]"
        fi
        for ((frame = 1; frame <= frames; frame++, x += width)); do
            is_wanted "$source" || continue
            draw "$source" "$name" $frame $width $height >"$work/$x-$y.png"
            images+="<image href=\"$x-$y.png\" x=\"$x\" y=\"$y\" width=\"$width\" height=\"$height\"/>"
        done
        right=$((x > right ? x : right)) bottom=$((y + height > bottom ? y + height : bottom))
    done < <(grep '<symbol' "$source")

    [[ $images ]] || return 0
    echo "$SVG width=\"$right\" height=\"$bottom\">$images</svg>" >"$work/sheet.svg"
    colours=$(attribute "$(grep -m1 '<svg' "$source")" data-colours 256)
    rsvg-convert "$work/sheet.svg" | shrink "$colours" "$skin/$sheet"
}

mkdir -p "$skin"
{
    echo "# Written by scripts/draw-skin.sh from ../_models/skin."
    grep -v '^ *#' "$sources/skin.yaml"
    printf '\npictures:\n'
    for source in "$sources"/[!_]*.svg; do
        sculpt_images "$source"
        draw_sheet "$source"
    done
    for source in "${models[@]}"; do
        sculpt_sheet "$source"
    done
} >"$work/skin.yaml"
cp "$work/skin.yaml" "$skin"
du --bytes --total "$skin"/* | tail -1
