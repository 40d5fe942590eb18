"""High contrast, for poor sight: solid shapes on black, which differ by more than their colour."""

from math import pi

import numpy as np

from signs import BAD, GOOD, NEUTRAL, POINTS, written
from skin import Skin, fading, hiss, in_one_ink, turns

BLACK, WHITE, YELLOW, CYAN, GREEN = "#000000", "#FFFFFF", "#FFE600", "#00E5FF", "#3DFF6E"
RED, ORANGE, BLUE, VIOLET, PINK, GREY = "#FF6B6B", "#FFA31A", "#70B0FF", "#C9A8FF", "#FF80E5", "#BDBDBD"

skin = Skin("contrast", "High contrast", dict(
    ground_top=BLACK, ground_bottom=BLACK, field=BLACK, panel="#0A0A0A", button="#333333", edge=WHITE,
    shadow=BLACK, text=WHITE, muted="#EDEDED", accent=YELLOW, on_accent=BLACK, red=RED, orange=ORANGE,
    yellow=YELLOW, green=GREEN, cyan=CYAN, blue=BLUE, violet=VIOLET, magenta=PINK, board=BLACK,
    board_square="#141414", wall=WHITE, player=WHITE, player_tail=WHITE, number=BLACK, number_rim=WHITE,
), "".join(f"\n[sprites.{name}]\nsmooth = true\ntrim = false\n" for name in ["ball", "head", "body", "corner", "tail", "food", "tile"]))


def solid(outline, color=BLACK):
    return f'<path d="{outline}" fill="{color}"/>'


def line(outline, width=3, color=BLACK):
    return f'<path d="{outline}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linejoin="round"/>'


def disc(x, y, radius, color=BLACK):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>'


def box(x, y, width, height, color, radius=0):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{color}"/>'


def draw(name, width, height, body, scale=4):
    skin.svg(name, width, height, body, scale, 16)


def brick(name, color, face="", radius=2):
    draw(f"breakout/{name}", 50, 26, box(2, 2, 46, 22, color, radius) + face)


for name, color in dict(red=RED, orange=ORANGE, yellow=YELLOW, green=GREEN, blue=BLUE, magenta=PINK, grey=GREY).items():
    brick(f"brick-{name}", color)
brick("brick", WHITE)
for hits in [1, 2, 3]:
    places = [25 + 13 * (index - (hits - 1) / 2) for index in range(hits)]
    brick(f"brick-armor-{hits}", VIOLET, "".join(disc(x, 13, 5) for x in places))
    brick(f"brick-healing-{hits}", CYAN, "".join(line(f"M{x - 5.5} 13h11M{x} 7v12", 4) for x in places), 9)
brick("brick-wall", WHITE, box(5, 5, 40, 16, BLACK) + line("M5 5l40 16M45 5L5 21", 3, WHITE), 0)
brick("brick-steel", WHITE, line("M10 24L21 2M20 24L31 2M30 24L41 2", 4), 0)
brick("brick-bumper", WHITE, disc(25, 13, 9) + disc(25, 13, 4, WHITE) + solid("M13 7v12l-8-6zM37 7v12l8-6z"), 0)
brick("brick-hidden", CYAN, box(5, 5, 40, 16, BLACK))
brick("brick-bomb", ORANGE, line("M25 3v20M15 13h20M17.5 5.5l15 15M32.5 5.5l-15 15", 3.4))
brick("brick-seed", GREEN, solid("M23 23v-7Q12 16 11 5q12 0 14 8 2-8 14-8-1 11-12 11v7z"))
draw("breakout/cracks", 50, 26, solid("M0 0h15L8 7l2 5-10 4z"))
draw("breakout/cracks-deep", 50, 26, solid("M0 0h15L8 7l2 5-10 4zM50 26H35l7-7-2-5 10-4z"))
for name, color, face in [("ball", YELLOW, ""), ("ball-energy", CYAN, line("M4 8h8M8 4v8", 2)), ("ball-explosive", ORANGE, disc(8, 8, 2.5)), ("ball-weak", WHITE, disc(8, 8, 5))]:
    draw(f"breakout/{name}", 16, 16, disc(8, 8, 8, color) + face, 6)
# A ring round the ball makes it twice as large to the eye.
draw("breakout/glow", 56, 56, f'<circle cx="28" cy="28" r="14" fill="none" stroke="{WHITE}" stroke-width="3.5"/>')
draw("breakout/paddle", 112, 16, box(0, 0, 112, 16, WHITE, 4) + box(50, 0, 12, 16, YELLOW))
draw("breakout/gun", 8, 16, box(0, 0, 8, 16, YELLOW))
draw("breakout/shot", 4, 20, box(0, 0, 4, 20, WHITE))
draw("breakout/floor", 700, 16, box(0, 0, 700, 8, CYAN), 1)
draw("breakout/life", 20, 20, solid("M10 19.5C-7 8 3-4 10 4c7-8 17 4 0 15.5z", WHITE))
draw("breakout/background", 700, 688, box(0, 0, 700, 688, BLACK), 0.25)


def bonus(name, outline, color, ink, sign):
    draw(f"breakout/{name}", 46, 30, f"""<g transform="translate(23 15)" stroke-linejoin="round" stroke-linecap="round">
        <path d="{outline}" fill="{color}" stroke="{RED if color == BLACK else color}" stroke-width="3"/>
        <g fill="none" color="{ink}" stroke="{ink}" stroke-width="2.8" transform="scale(1.1)">{in_one_ink(sign, color)}</g></g>""")


# What is good is dark on light, and what is bad is light on dark.
PILL, BOX = "M-8-13.5h16a13.5 13.5 0 0 1 0 27h-16a13.5 13.5 0 0 1 0-27z", "M-19-13.5h38v27h-38z"
for signs, outline, color, ink in [(GOOD, PILL, GREEN, BLACK), (BAD, "M-14-13.5h28L21.5 0 14 13.5h-28L-21.5 0z", BLACK, WHITE), (NEUTRAL, BOX, WHITE, BLACK)]:
    for name, sign in signs.items():
        bonus(f"bonus-{name}", outline, color, ink, sign)
for points, label in POINTS.items():
    bonus(f"bonus-{points}", PILL, YELLOW, BLACK, written(label))
bonus("bonus", PILL, WHITE, BLACK, "")


def sprite(name, body):
    draw(f"snake/{name}", 40, 40, body)


sprite("body", line("M0 20h40", 30, WHITE))
sprite("corner", line("M0 20A20 20 0 0 1 20 40", 30, WHITE))
sprite("tail", solid("M40 5h-6L2 20l32 15h6z", WHITE))
sprite("head", solid("M0 5l6-4h14l20 19-20 19H6l-6-4z", CYAN) + disc(16, 11, 5) + disc(16, 29, 5))
sprite("food", disc(20, 20, 17, YELLOW))
sprite("poison", line("M7 7l26 26M33 7L7 33", 9, RED))
sprite("big-food", solid("M20 1l5.5 12.5L39 15l-10 9 3 14-12-7-12 7 3-14-10-9 13.5-1.5z", YELLOW))
for name, sign in [
    ("item", ""), ("slow", solid("M11 8h18l-7 12 7 12H11l7-12z")), ("shrink", line("M8 20h24", 7)),
    ("ghost", solid("M10 32V17a10 10 0 0 1 20 0v15l-5-4-5 4-5-4z") + disc(16, 17, 2.5, GREEN) + disc(24, 17, 2.5, GREEN)),
    ("double", line("M7 15l10 11m0-11L7 26M21 15c1-7 11-6 10 1 0 4-8 6-9 12h11", 3.6)),
]:
    sprite(name, box(1, 1, 38, 38, GREEN, 11) + sign)
sprite("obstacle", box(1, 1, 38, 38, BLUE) + line("M7 7l26 26M33 7L7 33", 5))
sprite("moving-obstacle", solid("M20 0l20 20-20 20L0 20z", RED) + line("M20 9v14M20 26.5v5", 5))
draw("snake/background", 660, 660, box(0, 0, 660, 660, BLACK) + "".join(
    box(x - 2, y - 2, 4, 4, "#4D4D4D") for x in range(33, 660, 33) for y in range(33, 660, 33)), 1)

draw("fifteen/tile", 100, 100, box(4, 4, 92, 92, WHITE, 8), 3)
draw("fifteen/gap", 100, 100, f'<rect x="9" y="9" width="82" height="82" rx="6" fill="none" stroke="{YELLOW}" stroke-width="4"/>', 3)
draw("fifteen/board", 420, 420, box(0, 0, 416, 416, WHITE, 8) + box(3, 3, 410, 410, BLACK, 6), 2)
draw("snake-arena/background", 888, 648, box(0, 0, 888, 648, BLACK), 0.125)
draw("snake-arena/wall", 24, 24, box(0, 0, 24, 24, GREY) + box(3, 3, 18, 18, "#404040"))
draw("snake-arena/warp", 48, 48, "".join(disc(24, 24, 24 - 5 * ring, [WHITE, BLACK][ring % 2]) for ring in range(5)))
draw("snake-arena/heart", 20, 20, solid("M10 19.5C-7 8 3-4 10 4c7-8 17 4 0 15.5z", RED), 6)
draw("fifteen/background", 514, 538, box(0, 0, 514, 538, BLACK), 0.5)
# A rocket, with something large in every piece.
skin.svg("fifteen/puzzle", 400, 400, box(0, 0, 400, 400, BLACK)
         + disc(70, 70, 56, YELLOW) + disc(96, 54, 44) + disc(0, 420, 150, GREEN) + disc(46, 340, 20) + disc(104, 376, 12)
         + disc(340, 336, 42, PINK) + line("M280 366l120-60", 10, WHITE)
         + '<g transform="rotate(40 200 200)">' + solid("M165 300h70l-35 110z", ORANGE) + solid("M185 300h30l-15 56z", YELLOW)
         + solid("M150 200l-56 70v50l66-36zM250 200l56 70v50l-66-36z", RED) + solid("M200-20q90 110 44 312h-88q-46-202 44-312z", WHITE)
         + solid("M200-20q34 42 48 96h-96q14-54 48-96z", RED) + disc(200, 140, 36) + disc(200, 140, 24, CYAN) + line("M200 214v78", 12) + "</g>"
         + "".join(f'<g transform="translate({x} {y}) scale({size})">{solid("M0-10L3-3 10 0 3 3 0 10-3 3-10 0-3-3z", color)}</g>'
                   for x, y, size, color in [(160, 44, 3, CYAN), (40, 160, 2.6, WHITE), (362, 160, 3, YELLOW), (350, 244, 2, CYAN), (250, 356, 2.4, WHITE)]), 2, 32)


def bell(pitch, seconds, slide=0):
    phase = 2 * pi * turns(pitch, seconds, slide)
    return fading(np.sin(phase + 1.5 * fading(np.sin(2 * phase), 2)), 1.2)


def organ(pitch, seconds):
    phase = 2 * pi * turns(pitch, seconds + 0.6)
    return (np.sin(phase) + 0.25 * np.sin(2 * phase)) * np.sin(np.linspace(0, pi, len(phase)))


skin.sounds(bell, lambda seconds, brightness: 0.5 * hiss(seconds, brightness), 5)
# Low and slow, so that it hides no effect from a player who goes by ear.
skin.music(2.5, 8, [(1, organ, "-19 -22 -26 -24"), (0.6, organ, "-12 -15 -14 -17"), (0.5, organ, "-3 -7 -7 -8 -3 -2 -7 -5")])
skin.save()
