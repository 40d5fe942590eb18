"""Paper and ink: a light skin, drawn with a pen on squared paper and coloured in."""

from math import cos, pi, sin

import numpy as np

from paint import mix
from signs import BAD, GOOD, NEUTRAL, POINTS, written
from skin import Skin, fading, hiss, in_one_ink, turns

INK, PAPER, RULE = "#28241E", "#FBF7EC", "#D3DFE6"
RED, ORANGE, YELLOW, GREEN = "#F08A7C", "#F7B268", "#F6DC6E", "#9CCF8B"
BLUE, VIOLET, PINK, GREY, BROWN = "#8DB8E8", "#B9A3E3", "#F0A3CC", "#C4BFB4", "#C9A27A"

skin = Skin("paper", "Paper and ink", dict(
    ground_top="#F1E9D6", ground_bottom="#E6DABE", field="#EFE7D2", panel=PAPER, button="#E2D6B9",
    edge="#857A66", shadow="#4A4033", text=INK, muted="#5E5546", accent="#1F4E9E", on_accent=PAPER,
    red="#B8322A", orange="#B05510", yellow="#8A6400", green="#2C7338", cyan="#17727F", blue="#2A5DB0",
    violet="#6B47B5", magenta="#A8307F", board=PAPER, board_square="#F3EDDC", wall="#4A4033",
    player=GREEN, player_tail="#6FAF8E", number=INK, number_rim=PAPER,
), "".join(f"\n[sprites.{name}]\nsmooth = true\ntrim = false\n" for name in ["ball", "head", "body", "corner", "tail", "food", "tile"])
   + "\n[sprites.moving-obstacle]\nframes = 3\ncolumns = 3\nframe_ms = 140\n")


def pen(body, width=1.5, shake=1.6, seed=3):
    """Lines in ink, which wander a little as a hand does."""
    return f"""<filter id="hand{seed}" filterUnits="userSpaceOnUse" x="-30" y="-30" width="800" height="800">
            <feTurbulence baseFrequency="0.06" numOctaves="1" seed="{seed}" type="fractalNoise"/>
            <feDisplacementMap in="SourceGraphic" scale="{shake}" xChannelSelector="R" yChannelSelector="G"/>
        </filter>
        <g {f'filter="url(#hand{seed})"' if shake else ""} fill="none" color="{INK}" stroke="{INK}"
           stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round">{body}</g>"""


def path(outline, fill="none", extra=""):
    return f'<path d="{outline}" fill="{fill}" {extra}/>'


def circle(x, y, radius, fill="none", extra=""):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" {extra}/>'


def at(x, y, body, more=""):
    return f'<g transform="translate({x} {y}) {more}">{body}</g>'


def spikes(points, outer, inner, turn=0):
    corners = [(inner if index % 2 else outer, pi * index / points + turn) for index in range(2 * points)]
    return "M" + "L".join(f"{r * sin(a):.1f} {-r * cos(a):.1f}" for r, a in corners) + "z"


def squared(width, height, step, color=RULE):
    lines = "".join(f"M{x} 0v{height}" for x in range(0, width + 1, step))
    lines += "".join(f"M0 {y}h{width}" for y in range(0, height + 1, step))
    return f'<rect width="{width}" height="{height}" fill="{PAPER}"/>' + path(lines, extra=f'stroke="{color}"')


def brick(name, color, face="", outline=""):
    shading = "".join(f"M{x} 22l4-5" for x in range(29, 43, 4))
    body = path("M2.5 2.5L47.5 2 48 23.5 2 24z", color, outline)
    body += face or path(shading, extra=f'stroke="{mix(color, INK, 0.45)}" stroke-width="1"')
    skin.svg(f"breakout/{name}", 50, 26, pen(body, seed=sum(name.encode()) % 9), colors=24)


for name, color in dict(red=RED, orange=ORANGE, yellow=YELLOW, green=GREEN, blue=BLUE, magenta=PINK, grey=GREY).items():
    brick(f"brick-{name}", color)
brick("brick", "#FFFFFF")
for hits in [1, 2, 3]:
    places = [25 + 12 * (index - (hits - 1) / 2) for index in range(hits)]
    brick(f"brick-armor-{hits}", VIOLET, "".join(circle(x, 13, 3.2, INK) for x in places))
    brick(f"brick-healing-{hits}", "#8FD6CC", "".join(path(f"M{x - 4} 13h8M{x} 9v8", extra='stroke-width="2.2"') for x in places))
brick("brick-wall", "#8A8274", path("M2 9.5h46M2 16.5h46M17 3v6M33 3v6M9 10v6M25 10v6M41 10v6M17 17v7M33 17v7"))
BOLTS = "".join(circle(x, y, 0.8, INK) for x in [7, 43] for y in [7, 19])
brick("brick-steel", "#B4C0C8", BOLTS + path("M15 20l10-14M22 20l10-14M29 20l6-8"))
brick("brick-bumper", "#B4C0C8", BOLTS + circle(25, 13, 7, PINK) + circle(25, 13, 2, INK))
brick("brick-hidden", "none", path("M21 10a4 3.6 0 1 1 6 3q-2 1-2 3M25 19.5v.2"), 'stroke-dasharray="3 3.5"')
brick("brick-bomb", "#4A4033", at(25, 13, path(spikes(8, 9.5, 5), ORANGE, 'stroke="none"') + circle(0, 0, 3, YELLOW, 'stroke="none"')))
brick("brick-seed", BROWN, path("M25 22v-7") + path("M25 15q-1-8-11-8 1 8 11 8zq1-9 11-9-1 9-11 9z", GREEN))
CRACKS = "M13 2l3 6-4 4 3 5M40 24l-3-6 4-4"
skin.svg("breakout/cracks", 50, 26, pen(path(CRACKS), 1.2))
skin.svg("breakout/cracks-deep", 50, 26, pen(path(CRACKS + "l-2-5 3-7M15 17l-3 7M12 12L2 14M37 18l-7 1-3 5M16 8l12-3"), 1.2))

for name, color in [("ball", INK), ("ball-energy", "#2A5DB0"), ("ball-explosive", "#D8452B"), ("ball-weak", GREY)]:
    shine = path("M4.6 7A4 4 0 0 1 7.4 4.4", extra=f'stroke="{PAPER}"')
    skin.svg(f"breakout/{name}", 16, 16, pen(circle(8, 8, 7.2, color) + shine, 1.4, 0), 5)
skin.svg("breakout/glow", 56, 56, circle(28, 28, 13, "#fff", 'opacity="0.22"'))
skin.svg("breakout/paddle", 112, 16, pen(
    path("M18 1.5h78v13H18z", YELLOW) + path("M18 1.5L1.5 8 18 14.5z", "#F0DCB8") + path("M7.5 5.7L1.5 8l6 2.3z", INK)
    + path("M102 1.5h5q3.5 0 3.5 3.5v6q0 3.5-3.5 3.5h-5z", RED) + path("M96 1.5h6v13h-6z", GREY)
    + path("M19 6h76M19 10h76", extra='stroke-width="0.8"'), shake=1))
skin.svg("breakout/gun", 8, 16, pen(path("M4 1l3 7-1.5 7h-3L1 8z", GREY) + path("M4 2v6"), 1, 0), 5)
skin.svg("breakout/shot", 4, 20, path("M2 20Q0 6 0 2a2 2 0 0 1 4 0q0 4-2 18z", "#1F4E9E"), 5)
TICKS = "".join(f"M{x} 2v{8 if x % 50 == 0 else 4}" for x in range(10, 700, 10))
skin.svg("breakout/floor", 700, 16, pen(path("M-2 1h704v16H-2z", "#F0DCB8") + path(TICKS), 1.2, 0), 2)
skin.svg("breakout/life", 20, 20, pen(path("M10 18C-4 9 3-2 10 5.5 17-2 24 9 10 18z", RED)), 4)


def bonus(name, outline, color, sign):
    body = path(outline, color, 'stroke-width="1.5"') + at(0, 0, in_one_ink(sign, color), "scale(0.92)")
    skin.svg(f"breakout/{name}", 46, 30, pen(at(23, 15, body), 2.2, 1.2), colors=16)


TAG = "M-9-13h18a12.5 13 0 0 1 0 26h-18a12.5 13 0 0 1 0-26z"
TORN = "M-20-13h40l-3 5 4 4-4 4 4 4-4 4 3 5h-40l3-5-4-4 4-4-4-4 4-4z"
for signs, outline, color in [(GOOD, TAG, "#BFE3AE"), (BAD, TORN, "#F6AFA4"), (NEUTRAL, "M-17-13h28l6 6v20h-34z", "#D5C7F0")]:
    for name, sign in signs.items():
        bonus(f"bonus-{name}", outline, color, sign)
for points, label in POINTS.items():
    bonus(f"bonus-{points}", "M-21-11h42v7a4 4 0 0 0 0 8v7h-42v-7a4 4 0 0 0 0-8z", YELLOW, written(label))
bonus("bonus", TAG, PAPER, "")

CLOUD = "M0 0h70a13 13 0 0 0-6-25 19 19 0 0 0-35-7 15 15 0 0 0-23 12A10 10 0 0 0 0 0z"
HILLS = "M-5 640q70-70 150-20t170-25 200 15 200-35"
TREES = "".join(at(x, y, path("M0 0v-9M-10-9L0-38 10-9z", PAPER)) for x, y in [(70, 606), (96, 606), (392, 578), (590, 618)])
doodles = path(HILLS) + TREES + at(90, 480, path(CLOUD, PAPER)) + at(500, 440, path(CLOUD, PAPER), "scale(1.2)") + path("M300 470q8-9 14 0 6-9 14 0M335 490q6-7 11 0 5-7 11 0")
skin.svg("breakout/background", 700, 688, squared(700, 688, 25) + pen(f'<g stroke="#B9B09E">{doodles}</g>', 1.6, 3), 2, 10)

# Where the parts of the snake meet, their lines have to, so the hand is steady there.
SCALES = "M-9-6q5 3 0 6 5 3 0 6M1-9q5 3 0 6 5 3 0 6 5 3 0 6M10-6q5 3 0 6 5 3 0 6"
scales = path(SCALES, extra='stroke="#4F8A52" stroke-width="1.3"')


def band(line):
    return path(line, extra='stroke-width="31" stroke-linecap="butt"') + path(line, extra=f'stroke="{GREEN}" stroke-width="27" stroke-linecap="butt"')


def sprite(name, body, shake=1.8):
    skin.svg(f"snake/{name}", 40, 40, pen(body, 2, shake), 4, 24)


sprite("body", band("M0 20h40") + at(19, 20, scales), 0)
sprite("corner", band("M0 20A20 20 0 0 1 20 40") + at(13, 25, scales, "rotate(45) scale(0.85)"), 0)
sprite("tail", path("M44 5.5H38C24 5.5 16 17 2 16 12 27 24 34.5 38 34.5H44", GREEN) + path("M30 14q5 3 0 6 5 3 0 6", extra='stroke="#4F8A52" stroke-width="1.3"'), 0)
sprite("head", path("M30 20h6l3-3m-3 3l3 3", extra='stroke="#B8322A"')
       + path("M-4 5.5H2C6 5.5 8 2 14 2 26 2 33 11 33 20S26 38 14 38C8 38 6 34.5 2 34.5H-4", GREEN)
       + "".join(circle(15, y, 6.4, "#fff", 'stroke-width="1.5"') + circle(17, y, 2.2, INK) for y in [12, 28]), 0)
sprite("poison", path("M20 12C13 7 4 11 5 21s7 17 11 16q4-1.5 8 0c4 1 10-6 11-16S27 7 20 12z", VIOLET)
       + path("M20 13q0-6-3-10M11 18l6 6m0-6l-6 6M23 18l6 6m0-6l-6 6M15 31q5-4 10 0"))
sprite("food", path("M20 12C13 7 4 11 5 21s7 17 11 16q4-1.5 8 0c4 1 10-6 11-16S27 7 20 12z", "#E2594A") + path("M20 13q0-6-3-10")
       + path("M21 8q2-7 11-5-2 7-11 5z", GREEN) + path("M10 21q0-4 3.5-5.5", extra=f'stroke="{PAPER}"'))
sprite("big-food", path("M20 7c-6 0-5 8-9 14s-2 16 9 16 13-10 9-16-3-14-9-14z", YELLOW) + path("M20 7q0-3 3-5") + path("M24 32l3-4M20 33l2-3", extra='stroke-width="1.2"'))
for name, color, sign in [
    ("item", PAPER, ""), ("slow", BLUE, path("M14 10h12L14 30h12z", PAPER)), ("double", YELLOW, path("M9 17l7 7m0-7l-7 7M21 15c1-5 8-4 8 1 0 4-7 6-8 11h9")),
    ("shrink", ORANGE, circle(14.5, 26, 3.4) + circle(25.5, 26, 3.4) + path("M16.5 23l9-14m-2 14l-9-14")),
    ("ghost", VIOLET, path("M12 29V18a8 8.5 0 0 1 16 0v11l-4-3-4 3-4-3z", "#fff") + path("M17 17v2M23 17v2")),
]:
    sprite(name, circle(20, 20, 17.5, color) + sign)
sprite("obstacle", path("M3 3.5L37 3l.5 34L3 37.5z", "#8A8274") + path("M3 15L15 3M3 27L27 3M4 37L37 4M15 37l22-22M27 37l10-10", extra='stroke-width="1.2"'))
skin.svg("snake/moving-obstacle", 120, 40, pen("".join(
    at(20 + 40 * frame, 20, path(spikes(9, 18, 11.5, frame * pi / 13.5), INK) + "".join(
        circle(x, -1, 4.4, "#fff", 'stroke="none"') + circle(x * 0.8, 0, 1, INK) for x in [-5, 5]))
    for frame in range(3)), 2, 0), 4, 16)
skin.svg("snake/background", 660, 660, squared(660, 660, 33), 2, 6)

skin.svg("fifteen/tile", 100, 100, pen(path("M7 9h88v87H7z", "#B9AD93", 'stroke="none"') + path("M4 4h88v72L77 92H4z", "#FFFDF6") + path("M92 76H77v16z", "#E2D6B9"), 2, 3), colors=16)
skin.svg("fifteen/gap", 100, 100, pen(path("M10 10h78v78H10z", extra='stroke="#9C8058" stroke-dasharray="6 8"'), 2, 3), 2, 8)
skin.svg("fifteen/board", 420, 420, pen(path("M2 2h412v412H2z", "#D4B88C"), 2.5, 3), 2, 8)
skin.svg("snake-arena/background", 888, 648, f'<rect width="888" height="648" fill="{PAPER}"/>', 0.125, 2)
skin.svg("snake-arena/wall", 24, 24, pen(path("M1 1h22v22H1z", GREY) + path("M1 12L12 1M1 23L23 1M12 23l11-11"), 1.1, 1), 4, 16)
WHIRL = "M" + "L".join(f"{24 + 1.2 * a * cos(a):.1f} {24 + 1.2 * a * sin(a):.1f}" for a in np.arange(0, 15, 0.25))
skin.svg("snake-arena/warp", 48, 48, pen(circle(24, 24, 22, VIOLET) + path(WHIRL), 2), 3, 16)
skin.svg("snake-arena/heart", 20, 20, pen(path("M10 18C-4 9 3-2 10 5.5 17-2 24 9 10 18z", RED)), 6, 16)
skin.svg("fifteen/background", 514, 538, squared(514, 538, 25), 2, 6)
WAVES = "".join(path(f"M{-30 + 17 * (row % 3)} {262 + 22 * row}" + "q14 12 28 0" * 16, extra=f'stroke="#2A5DB0" stroke-width="{1.2 + row * 0.25}"') for row in range(7))
RAYS = "".join(f"M{42 * cos(a):.0f} {42 * sin(a):.0f}L{58 * cos(a):.0f} {58 * sin(a):.0f}" for a in np.arange(12) * pi / 6)
FISH = path("M0 0q18-18 38 0l12-10v20L38 0Q18 18 0 0z", ORANGE) + circle(10, -2, 1, INK)
skin.svg("fifteen/puzzle", 400, 400, '<rect width="400" height="400" fill="#FBF1DA"/>' + pen(
    at(68, 66, circle(0, 0, 34, YELLOW) + path(RAYS)) + at(150, 78, path(CLOUD, "#fff")) + at(8, 178, path(CLOUD, "#fff"), "scale(0.8)")
    + path("M326 72L230 20v60zM326 72l90-46v70z", "#FBE9A0", 'stroke="none"') + path("M-9 250h420v160H-9z", "#BBD7F0") + WAVES
    + path("M250 300l22-44 40-20 60 4 40 26v60l-90 6z", GREY) + path("M290 300l14-22M350 310l12-30 20 10")
    + path("M302 246l10-156h30l10 156z", "#fff") + path("M309 132h36l2 36h-40zM304.5 206h45l2.5 40h-50z", RED)
    + path("M314 88V60h26v28z", YELLOW) + path("M308 60l19-22 19 22zM304 88h46v6h-46z", RED) + path("M321 246v-16a6 6 0 0 1 12 0v16z", INK)
    + path("M60 286h160l-28 40H88z", BROWN) + path("M70 300h140M142 286V112") + path("M148 122q56 70 62 152h-62z", "#fff")
    + path("M136 140L72 274h64z", PINK) + path("M142 112l30-9-30-9z", GREEN) + at(24, 366, FISH) + at(270, 374, FISH, "scale(-0.8 0.8)")
    + at(150, 368, path(spikes(5, 20, 9), YELLOW)) + path("M330 400q-14-24 0-48 10 24 8 48 4-30 24-40 0 22-12 40", GREEN)
    + path("M228 140q9-10 16 0 7-10 16 0M250 176q7-8 12 0 5-8 12 0M362 150q7-8 12 0 5-8 12 0"), 2.2, 3), 2, 32)


def pluck(pitch, seconds, slide=0):
    phase = 2 * pi * turns(pitch, seconds, slide)
    return fading(np.sin(phase), 3) + 0.35 * fading(np.sin(4 * phase), 12) + 0.2 * fading(np.sin(2 * phase), 5)


def ringing(pitch, seconds):
    return pluck(pitch, seconds + 0.9)


skin.sounds(pluck, hiss, 3)
# A waltz in C, for a music box.
skin.music(0.42, 48, [
    (0.8, ringing, "7:2 10 15:2 14 12:2 8 10:3 8:2 5 7 10 3 5:2 7 5:3 7:2 10 15:2 17 19 17 15 12:3 10 15 7 8 7 5 3:5 ."),
    (0.6, ringing, " ".join(f"{root} {root + third + 12} {root + 19}" for root, third in [
        (-21, 4), (-17, 3), (-16, 4), (-21, 4), (-19, 3), (-21, 4), (-19, 3), (-26, 4),
        (-21, 4), (-17, 3), (-24, 3), (-16, 4), (-21, 4), (-26, 4), (-21, 4), (-21, 4)])),
])
skin.save()
