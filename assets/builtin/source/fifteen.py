"""The picture of fifteen: balloons over a bay at sunset, with a landmark in every tile."""

import math
import random

from paint import PALETTE, darker, lighter, mix, save, shade

SIDE, HORIZON = 400, 262
SUN = (168, 226)
CREAM, NIGHT, GLOW = "#FFF3DC", "#171A4A", "#FFD98A"
chance = random.Random(15)


def between(low, high):
    return low + (high - low) * chance.random()


def polygon(points, fill, opacity=1):
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polygon points="{corners}" fill="{fill}" opacity="{opacity}"/>'


def disc(x, y, radius, fill, opacity=1):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" opacity="{opacity}"/>'


def bar(x, y, width, height, fill, opacity=1):
    """A rectangle with round ends, centred on (x, y)."""
    return f"""<rect x="{x - width / 2}" y="{y - height / 2}" width="{width}" height="{height}"
        rx="{height / 2}" fill="{fill}" opacity="{opacity}"/>"""


def placed(x, y, scale, body, turn=0):
    return f'<g transform="translate({x} {y}) scale({scale}) rotate({turn})">{body}</g>'


def sky():
    """Rays and rings round the sun give each patch of sky its own slant and curve."""
    yield shade("sky", "#1D2270", "#4A35A8", "#B04BB8", "#FF7A85", "#FFC26B")
    yield f'<rect width="{SIDE}" height="{HORIZON}" fill="url(#sky)"/>'
    for ray in range(14):
        angles = [math.pi * (1 + (ray + side) / 14) for side in (0.25, 0.75)]
        ends = [(SUN[0] + 500 * math.cos(a), SUN[1] + 500 * math.sin(a)) for a in angles]
        yield polygon([SUN, *ends], GLOW, 0.055)
    for radius in (240, 196, 156, 120, 90, 66):
        yield disc(*SUN, radius, GLOW, 3.5 / radius + 0.03)
    yield shade("sun", "#FFFBE0", "#FFD25E")
    yield disc(*SUN, 46, "url(#sun)")
    for _ in range(90):
        y = between(0, 1) ** 1.6 * 130
        yield disc(between(0, SIDE), y, between(0.4, 1.1), CREAM, 1 - y / 150)
    sparkle = f'<path d="M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6" fill="{CREAM}"/>'
    for x, y, scale in [(16, 18, 0.8), (92, 24, 1.1), (178, 14, 0.7), (338, 16, 0.8), (382, 58, 1)]:
        yield placed(x, y, scale, sparkle)
    yield disc(50, 52, 32, CREAM, 0.07)
    yield f'<path d="M52 30A22 22 0 1 0 71 60A18.5 18.5 0 0 1 52 30" fill="{CREAM}"/>'
    yield polygon([(392, 8), (346, 42), (347.5, 44)], CREAM, 0.6) + disc(346.5, 43, 1.8, CREAM)


def cloud(x, y, scale, color):
    puffs = disc(-14, -5, 10, color) + disc(2, -9, 14, color) + disc(19, -3, 8, color)
    base = bar(0, 1, 76, 10, color) + bar(8, 5, 68, 5, mix(color, "#B04BB8", 0.3))
    return placed(x, y, scale, puffs + base)


def bird(x, y, scale, color=NIGHT):
    wings = "M-8-2Q-3-5 0 0Q3-6 8-4Q3-3 0 2Q-3-2-8-2"
    return placed(x, y, scale, f'<path d="{wings}" fill="{color}"/>')


def balloon(x, y, scale, colors, turn):
    def gore(w, fill):
        return f"""<path fill="{fill}" d="M0-40C{24 * w}-40 {38 * w}-22 {38 * w}-3
            C{38 * w} 18 {17 * w} 32 {9 * w} 46H{-9 * w}C{-17 * w} 32 {-38 * w} 18 {-38 * w}-3
            C{-38 * w}-22 {-24 * w}-40 0-40"/>"""

    widths = (1, 0.82, 0.54, 0.19)
    envelope = "".join(gore(w, colors[i % len(colors)]) for i, w in enumerate(widths))
    return placed(x, y, scale, f"""
        <path d="M-8 47L-5 60M8 47L5 60" stroke="{NIGHT}" stroke-width="0.9"/>
        <path d="M0 49Q4 55 0 57Q-4 55 0 49" fill="{GLOW}"/>
        {envelope}{gore(1, "url(#roundness)")}{bar(0, 46.5, 20, 4, darker(colors[0], 0.35))}
        <path d="M-7 60H7L5.5 69H-5.5Z" fill="#9A5530"/>{bar(0, 60, 16, 3, "#D98B4A")}""", turn)


def mountain(x, top, reach, color):
    height = HORIZON - top
    spine = [(x + 0.06 * reach, top + 0.3 * height), (x - 0.08 * reach, top + 0.55 * height)]
    spine.append((x + 0.12 * reach, HORIZON))
    lit_side = 1 if x < SUN[0] else -1
    snow = [(0, 0), (0.3, 0.3), (0.16, 0.25), (0.08, 0.36), (-0.03, 0.24), (-0.15, 0.34)]
    snow += [(-0.18, 0.25), (-0.3, 0.3)]
    return (
        polygon([(x - reach, HORIZON), (x, top), (x + reach, HORIZON)], color)
        + polygon([(x + dx * reach, top + dy * height) for dx, dy in snow], "#FFE4E8")
        + polygon([(x, top), *spine, (x - lit_side * reach, HORIZON)], NIGHT, 0.3)
    )


def bay():
    yield shade("water", "#F58C8C", "#7A5BC8", "#2563B8", "#12408A")
    yield f'<rect y="{HORIZON}" width="{SIDE}" height="{SIDE - HORIZON}" fill="url(#water)"/>'
    for x, reach, depth in [(48, 84, 40), (282, 76, 30), (362, 84, 42)]:
        yield polygon([(x - reach, HORIZON), (x, HORIZON + depth), (x + reach, HORIZON)], NIGHT, 0.2)
    for _ in range(70):
        x, y = between(0, SIDE), between(HORIZON + 6, SIDE)
        yield bar(x, y, between(8, 26), 1.3, "#BFE6FF", 0.28)
    for row in range(14):
        width = between(0.6, 1) * (96 - 5.5 * row)
        yield bar(SUN[0] + between(-7, 7), HORIZON + 3 + 8 * row, width, 3.2, GLOW, 1 - row / 16)


def boat(x, y, scale, sail):
    return placed(x, y, scale, f"""{bar(0, 11, 54, 4, NIGHT, 0.3)}
        <path d="M-1-54V0" stroke="{NIGHT}" stroke-width="1.4"/>
        <path d="M1-52Q24-30 25-4H1Z" fill="{CREAM}"/><path d="M-3-44Q-20-24-24-4H-3Z" fill="{sail}"/>
        <path d="M-1-54l10-3l-10-3Z" fill="{PALETTE["yellow"]}"/>
        <path d="M-28-1H29L21 10H-19Z" fill="#5A2440"/>{bar(0.5, 0, 57, 2.4, CREAM)}""")


def lighthouse():
    def band(top, bottom, fill):
        upper, lower = (8 + 0.075 * (y + 80) for y in (top, bottom))
        return polygon([(-upper, top), (upper, top), (lower, bottom), (-lower, bottom)], fill)

    bands = "".join(band(y, y + 16, (CREAM, PALETTE["red"])[y // 16 % 2]) for y in range(-80, 0, 16))
    yield '<path d="M268 400L284 366L300 358L312 330L334 316H400V400Z" fill="#2A2662"/>'
    yield '<path d="M268 400L284 366L300 358L312 330L334 316L326 348L310 372L306 400Z" fill="#59449A"/>'
    yield '<path d="M400 352L372 362L356 386L336 400H400Z" fill="#1C1B4E"/>'
    yield bird(374, 346, 1.1, CREAM) + bird(340, 378, 0.8, CREAM)
    yield '<path d="M318 326Q340 300 400 304V328Q366 320 350 330Q334 322 318 326" fill="#2FA878"/>'
    yield placed(352, 316, 1, f"""
        <radialGradient id="beam" gradientUnits="userSpaceOnUse" cx="0" cy="-88" r="110">
        <stop stop-color="{GLOW}" stop-opacity="0.8"/>
        <stop offset="1" stop-color="{GLOW}" stop-opacity="0"/></radialGradient>
        <path d="M0-88L-110-108V-72ZM0-88L60-100V-79Z" fill="url(#beam)"/>
        <path d="M10-16H36V1H10Z" fill="{CREAM}"/><path d="M8-16L14-26H33L39-16Z" fill="#C23A5C"/>
        <rect x="23" y="-11" width="6" height="6" fill="{PALETTE["orange"]}"/>
        {bands}<path d="M2-80H8L14 0H4Z" fill="{NIGHT}" opacity="0.2"/>
        <path d="M-4 0V-8A3.5 3.5 0 0 1 3-8V0Z" fill="{NIGHT}"/>{disc(0, -56, 2.2, NIGHT)}
        {disc(0, -88, 13, GLOW, 0.3)}<rect x="-6" y="-94" width="12" height="13" fill="#FFF7C2"/>
        {bar(0, -81, 24, 3.5, NIGHT)}<path d="M-9-94L0-105L9-94Z" fill="#C23A5C"/>""")


def pine(x, y, scale, color):
    tiers = ""
    for tier in range(4):
        top, reach = -34 - 13 * tier, 19 - 3.6 * tier
        tiers += polygon([(0, top), (reach, top + 27), (-reach, top + 27)], color)
        tiers += polygon([(0, top), (reach, top + 27), (2, top + 27)], lighter(color, 0.16))
    return placed(x, y, scale, f'<rect x="-2" y="-8" width="4" height="10" fill="#3A2440"/>{tiers}')


def shore():
    yield '<path d="M0 326Q60 318 104 356Q126 376 168 400H0Z" fill="#17706A"/>'
    yield pine(20, 338, 1.15, "#0F4F58") + pine(56, 344, 0.85, "#13625E")
    yield placed(90, 360, 1, f"""<path d="M0-24L20 0H-20Z" fill="{PALETTE["orange"]}"/>
        <path d="M0-18L7 0H-7Z" fill="#FFF0B0"/>""")
    yield '<path d="M0 366Q70 352 124 384Q140 392 146 400H0Z" fill="#2FA878"/>'
    for index in range(11):
        petal = PALETTE[("yellow", "red", "text", "magenta")[index % 4]]
        angles = [math.tau * k / 5 for k in range(5)]
        petals = "".join(disc(3 * math.cos(a), 3 * math.sin(a), 2.3, petal) for a in angles)
        y = between(372 + 1.6 * index, 395)
        yield placed(8 + 11 * index, y, between(0.7, 1.1), petals + disc(0, 0, 1.7, "#8A4A20"))


def whale():
    tail = "M-6 0Q-2-10-5-17Q-19-17-22-31Q-8-30 0-23Q8-31 22-32Q19-17 5-17Q4-8 9 0Z"
    return placed(244, 382, 0.95, f'<path d="{tail}" fill="{NIGHT}"/>{bar(1, 0, 34, 3, CREAM, 0.8)}')


red, orange, yellow, green, cyan, blue = (
    PALETTE[name] for name in ("red", "orange", "yellow", "green", "cyan", "blue")
)
save("fifteen", "puzzle", SIDE, SIDE, 3, "".join([
    f"""<radialGradient id="roundness" cx="0.34" cy="0.3" r="0.8">
        <stop stop-color="#fff" stop-opacity="0.35"/>
        <stop offset="0.45" stop-color="#fff" stop-opacity="0"/>
        <stop offset="1" stop-color="{NIGHT}" stop-opacity="0.45"/></radialGradient>""",
    *sky(),
    cloud(34, 122, 1.15, "#F2A6DC"), cloud(346, 104, 1.0, "#DDA0EE"), cloud(204, 52, 0.6, "#A890F0"),
    cloud(226, 206, 0.8, "#FFE0C2"), cloud(108, 178, 0.65, "#FFCFCB"),
    balloon(268, 76, 1.42, [red, CREAM, orange, yellow], 4),
    balloon(136, 78, 0.82, [cyan, blue, CREAM, blue], -5),
    balloon(378, 142, 0.36, [green, yellow], 3),
    bird(150, 162, 1.1), bird(176, 146, 0.9), bird(194, 168, 0.7), bird(92, 140, 0.7),
    mountain(106, 218, 48, "#C868AE"), mountain(282, 190, 76, "#A256B4"),
    mountain(48, 160, 84, "#7F4CB8"), mountain(372, 176, 90, "#6C44AC"),
    *bay(),
    boat(244, 318, 0.92, red), boat(112, 296, 0.45, cyan), whale(),
    *lighthouse(),
    *shore(),
]))
