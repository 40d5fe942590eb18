"""Shared by the scripts that draw the built-in art.

Each script beside this one writes one game's PNGs: `python3 breakout.py`. They need
`rsvg-convert` (Debian: librsvg2-bin). The build uses only the PNGs. `skin.py` tells of the skins.
"""

import re
import subprocess
from pathlib import Path

BUILTIN = Path(__file__).resolve().parents[1]

PALETTE = {
    name.lower(): f"#{value}"
    for name, value in re.findall(
        r"(\w+) = 0x(\w{6});",
        (BUILTIN.parents[1] / "src/graphics/palette.rs").read_text(),
    )
}


def mix(color, other, amount):
    """The colour that lies `amount` of the way from one #RRGGBB to another."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def lighter(color, amount):
    return mix(color, "#FFFFFF", amount)


def darker(color, amount):
    return mix(color, "#000000", amount)


def shade(name, *colors):
    """A gradient from top to bottom, to be used as fill="url(#name)"."""
    stops = "".join(
        f'<stop offset="{index / (len(colors) - 1)}" stop-color="{color}"/>'
        for index, color in enumerate(colors)
    )
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'


def save(mode, name, width, height, scale, body):
    """Draws SVG elements in a box of width x height, and writes them `scale` times as large."""
    path = BUILTIN / mode / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    subprocess.run(["rsvg-convert", f"--zoom={scale}", "-o", path], input=svg.encode(), check=True)
