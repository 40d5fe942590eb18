"""What each falling bonus shows, about the origin of a box of 46 x 30. The skins use these too."""

from paint import PALETTE as P
from paint import lighter


def line(path, color="currentColor", width=2.3):
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}"/>'


def solid(path, color="currentColor"):
    return f'<path d="{path}" fill="{color}" stroke="none"/>'


def dot(x, y, radius, color="currentColor"):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}" stroke="none"/>'


def ring(radius, extra=""):
    return f'<circle r="{radius}" {extra}/>'


def magnet(color):
    return (
        f'<g stroke-linecap="butt">{line("M-6-4v4a6 6 0 0 0 12 0v-4", color, 5)}'
        f'{line("M-6-9v4M6-9v4", width=5)}</g>'
    )


GOOD = {
    "gold-rush": "".join(
        dot(x, y, 5.6, "#7A4A00") + dot(x, y, 4.8, P["yellow"]) + line(f"M{x} {y - 2}v4", "#B87400", 1.6)
        for x, y in [(-8, 3), (8, 3), (0, -3)]
    ),
    "wider": line("M-13 0h26M-8-5l-5 5 5 5M8-5l5 5-5 5"),
    "life": solid("M0 9C-16-1-7-13.5 0-5c7-8.5 16 4 0 14z", lighter(P["red"], 0.2)),
    "ball": dot(5.5, 0, 6.2) + line("M-13 0h8M-9-4v8"),
    "sticky": dot(0, -5, 4.2) + solid(
        "M-12 0h24v4q-3 0-3 3a2 2 0 0 1-4 0q0-3-3-3t-3 4.5a2 2 0 0 1-4 0q0-4.5-7-4.5z", "#C6FF6B"),
    "energy": line("M0-9v4M0 5v4", P["cyan"], 5) + line("M-14 0H8") + solid("M6-6l9 6-9 6z"),
    "floor": line("M-12 7h24", P["cyan"], 3.2) + line("M-9-7l8 10 5-6") + dot(7, -6, 3.3),
    "gun": solid("M-11 9V2h3v-4h4v4h8v-4h4v4h3v7z") + line("M-6-9v3M6-9v3", P["yellow"], 2.6),
    "slow": dot(-2.5, -1, 7) + line("M-13 7H6q4 0 4-5v-4M10-2l-2-4M10-2l3-4")
    + line("M-2.5-1a1.5 1.5 0 1 1 1.5 2 3.4 3.4 0 1 1 1-6", "#0E5A44", 1.4),
    "joker": solid("M-8 8l-1-7-4-1q5-6 9 0l4-8 4 8q4-6 9 0l-4 1-1 7z")
    + "".join(dot(x, y, 2.3, P["yellow"]) for x, y in [(-13, 1), (0, -8), (13, 1)]),
    "explosive": dot(-2, 2, 7) + line("M2-3l3-3") + dot(-4.5, 0, 1.6, "#0E5A44")
    + line("M9-10v7M5.5-6.5h7M6.5-9l5 5M11.5-9l-5 5", P["yellow"], 1.4),
    "magnet": magnet(P["cyan"]),
    "lightning": solid("M4-11L-8 2h6l-2 9L8-3H2z", P["yellow"]),
}

BAD = {
    "narrower": line("M-14 0h10M-8-5l5 5-5 5M14 0H4M8-5L3 0l5 5"),
    "frozen": "".join(
        f'<g transform="rotate({turn})">{line("M0 0v-9.5M-2.8-8.2L0-5.5l2.8-2.7", "#C9FBFF", 1.6)}</g>'
        for turn in range(0, 360, 60)
    ),
    "fast": solid("M-10-7.5L1 0l-11 7.5zM1-7.5L12 0 1 7.5z"),
    "darkness": solid("M-1-9A9 9 0 1 0 8 4 8.5 8.5 0 0 1-1-9z") + dot(7, -5, 1.6),
    "chaos": line("M-12 5l4-11 5 13 5-11 4 8 5-10M6-6l5-1 2 5", width=2),
    "ghost": solid("M-8 9V-1a8 8.5 0 0 1 16 0V9L4 6 0 9l-4-3z")
    + dot(-3, -2, 1.8, "#4A1024") + dot(3, -2, 1.8, "#4A1024"),
    "weak": ring(8, 'stroke-dasharray="1.8 4.48"') + line("M-3 0h6"),
    "jinx": magnet(P["orange"]) + line("M-1.5-4l3 3M1.5-4l-3 3", width=1.3),
}

NEUTRAL = {
    "random": line("M-5-4a5 4.6 0 1 1 7.5 4Q0 1.2 0 3", width=3) + dot(0, 8, 1.9),
    "cancel": ring(8) + line("M-5.5 5.5l11-11"),
    "time": ring(8.4) + line("M0-4.5V0l3.5 2.5", width=2),
}

# Strokes rather than text, since fonts differ between machines.
GLYPHS = {
    "0": "M-2.7-2.5a2.7 2.7 0 0 1 5.4 0v5a2.7 2.7 0 0 1-5.4 0z",
    "1": "M-2-3l3-2.2V5.2",
    "2": "M-2.7-2.8a2.7 2.5 0 1 1 4.8 1.7L-2.7 5.2h5.6",
    "5": "M2.5-5.2h-4.6l-.5 4.5a3.2 3.2 0 1 1 0 5.2",
    "K": "M-2.5-5.2V5.2M3-5.2L-2.3.8M-.6-.8L3.2 5.2",
}
POINTS = {200: "200", 500: "500", 1000: "1K", 2000: "2K", 5000: "5K", 10000: "10K"}


def written(label):
    return "".join(
        f'<path transform="translate({9 * (index - (len(label) - 1) / 2)} 0.3)" d="{GLYPHS[glyph]}"/>'
        for index, glyph in enumerate(label)
    )
