"""The food, items and obstacles of snake, and the parts that a skin's snake starts from."""

from math import cos, pi, sin

from paint import PALETTE, darker, lighter, save, shade

MODE = "snake"
RED, GREEN, MAGENTA = PALETTE["red"], PALETTE["green"], PALETTE["magenta"]
DARK = "#171A3C"


def sprite(name, body):
    save(MODE, name, 40, 40, 4, body)


def star(points, outer, inner):
    """The corners of a star that points up, for a polygon."""
    corners = (
        ((inner if index % 2 else outer), pi * index / points) for index in range(2 * points)
    )
    return " ".join(f"{20 + r * sin(a):.2f},{20 - r * cos(a):.2f}" for r, a in corners)


def item(name, color, symbol):
    """A round token with a dark symbol on it."""
    color = PALETTE[color]
    sprite(name, f"""
        {shade("face", lighter(color, 0.35), color)}
        <circle cx="20" cy="21" r="18" fill="{darker(color, 0.4)}"/>
        <circle cx="20" cy="19.4" r="17.4" fill="url(#face)"/>
        <path d="M7.5 13A14.5 14.5 0 0 1 16 5.4" fill="none" stroke="#fff" stroke-width="1.8"
              stroke-linecap="round" opacity="0.7"/>
        <g stroke-linecap="round" stroke-linejoin="round">{symbol}</g>""")


sprite("food", f"""
    {shade("skin", lighter(RED, 0.15), "#F5364F", darker(RED, 0.3))}
    {shade("leaf", lighter(GREEN, 0.25), darker(GREEN, 0.2))}
    <path d="M20 13Q19.6 7 17.4 4" fill="none" stroke="#B07A48" stroke-width="2.4"
          stroke-linecap="round"/>
    <path d="M20 11.5C13 6.5 4 11 4.5 21C5 30 11 38 16 37.5Q20 36.2 24 37.5
             C29 38 35 30 35.5 21C36 11 27 6.5 20 11.5Z" fill="url(#skin)"/>
    <path d="M20.5 9C21 3 27 1 32 2.5C31 8 26 10.5 20.5 9Z" fill="url(#leaf)"/>
    <path d="M9.3 21Q9 15.5 13.5 14.2" fill="none" stroke="#fff" stroke-width="2.6"
          stroke-linecap="round" opacity="0.65"/>""")

sprite("poison", f"""
    {shade("skin", "#C9A8FF", "#8E5BE8", "#4E2A9A")}
    <path d="M20 13Q19.6 7 17.4 4" fill="none" stroke="#7E7A6A" stroke-width="2.4" stroke-linecap="round"/>
    <path d="M20 11.5C13 6.5 4 11 4.5 21C5 30 11 38 16 37.5Q20 36.2 24 37.5
             C29 38 35 30 35.5 21C36 11 27 6.5 20 11.5Z" fill="url(#skin)"/>
    <path d="M10.5 17l6 6m0-6l-6 6M23.5 17l6 6m0-6l-6 6M14 31q6-5 12 0" fill="none" stroke="{DARK}"
          stroke-width="2.4" stroke-linecap="round"/>""")

SEEDS = "".join(
    f'<ellipse cx="20" cy="{13 + reach}" rx="0.95" ry="1.6" transform="rotate({angle} 20 13)"/>'
    for reach, angle in [(10, -62), (10, -22), (10, 22), (10, 62), (5, -42), (5, 42)]
)
sprite("big-food", f"""
    {shade("rind", GREEN, darker(GREEN, 0.4))}
    {shade("flesh", lighter(RED, 0.2), "#F5364F")}
    <g transform="rotate(-24 20 20) translate(0 1)">
      <path d="M1.5 13A18.5 18.5 0 0 0 38.5 13Z" fill="url(#rind)"/>
      <path d="M4 13A16 16 0 0 0 36 13Z" fill="#F1FFD8"/>
      <path d="M5.6 13A14.4 14.4 0 0 0 34.4 13Z" fill="url(#flesh)"/>
      <rect x="1.5" y="12" width="37" height="1.6" rx="0.8" fill="#FFC4CC"/>
      <g fill="#3A0D1E">{SEEDS}</g>
    </g>""")

item("slow", "cyan", f"""
    <path d="M13.5 10H26.5M13.5 29H26.5M15 10C15 17 20 17 20 19.5C20 22 15 22 15 29
             M25 10C25 17 20 17 20 19.5C20 22 25 22 25 29"
          fill="none" stroke="{DARK}" stroke-width="2.4"/>
    <path d="M15.5 29L20 23.5L24.5 29ZM16.5 14.5H23.5L20 19Z" fill="{DARK}"/>""")

item("shrink", "orange", f"""
    <g fill="none" stroke="{DARK}" stroke-width="2.4">
      <circle cx="14.5" cy="26" r="3.4"/><circle cx="25.5" cy="26" r="3.4"/>
      <path d="M16.5 23L25.5 9M23.5 23L14.5 9" stroke-width="2.8"/>
    </g>""")

item("ghost", "violet", f"""
    <path d="M11.5 29V17.5A8.5 8.5 0 0 1 28.5 17.5V29L25.7 26.5L22.8 29.2
             L20 26.5L17.2 29.2L14.3 26.5Z" fill="#fff" stroke="{DARK}" stroke-width="1.6"/>
    <g fill="{DARK}">
      <ellipse cx="16.8" cy="18" rx="1.7" ry="2.4"/>
      <ellipse cx="23.2" cy="18" rx="1.7" ry="2.4"/>
    </g>""")

item("double", "yellow", f"""
    <path d="M9.5 17.5L16 24M16 17.5L9.5 24M20.5 15.5C21 10.5 29 10.5 29 16
             C29 20 22 22 20.7 26.5H29.5" fill="none" stroke="{DARK}" stroke-width="3"/>""")

STONE = "#7078B4"
sprite("obstacle", f"""
    {shade("top", lighter(STONE, 0.15), darker(STONE, 0.1))}
    <rect x="1" y="1" width="38" height="38" rx="6" fill="{darker(STONE, 0.45)}"/>
    <rect x="1" y="1" width="38" height="33.5" rx="6" fill="url(#top)"/>
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="M5 12V8.5Q5 5 8.5 5H20" stroke="#fff" stroke-width="1.8" opacity="0.4"/>
      <path d="M33 17L27.5 20L26 25.5M27.5 20L23 18.5" stroke="{darker(STONE, 0.35)}"
            stroke-width="1.3"/>
    </g>
    <circle cx="11" cy="25" r="1.3" fill="{darker(STONE, 0.3)}"/>""")

sprite("moving-obstacle", f"""
    {shade("shell", lighter(MAGENTA, 0.1), darker(MAGENTA, 0.4))}
    <polygon points="{star(12, 19.8, 11)}" fill="{lighter(MAGENTA, 0.45)}"/>
    <circle cx="20" cy="20" r="13" fill="url(#shell)"/>
    <path d="M12 13A10.5 10.5 0 0 1 17.5 9.8" fill="none" stroke="#fff" stroke-width="1.6"
          stroke-linecap="round" opacity="0.6"/>
    <path d="M11 16.5L18.8 19.5A4.1 4.1 0 1 1 11 16.5Z
             M29 16.5L21.2 19.5A4.1 4.1 0 1 0 29 16.5Z" fill="#fff"/>
    <g fill="{DARK}"><circle cx="15.5" cy="20.5" r="1.8"/><circle cx="24.5" cy="20.5" r="1.8"/></g>
    <path d="M17 28Q20 25.8 23 28" fill="none" stroke="{DARK}" stroke-width="1.5"
          stroke-linecap="round"/>""")

# The game shows these four only beside a skin's own corner or tail.
SKIN, RIM, SPOT = PALETTE["player"], "#3D864B", "#CEF8B1"
DIAMOND = f'<path d="M-10 0L0-7 10 0 0 7z" fill="{SPOT}" transform="{{}}"/>'


def band(path):
    return (f'<g fill="none"><path d="{path}" stroke="{RIM}" stroke-width="32"/>'
            f'<path d="{path}" stroke="{SKIN}" stroke-width="26"/></g>')


def end(path):
    return f'<path d="{path}" fill="{SKIN}" stroke="{RIM}" stroke-width="3" stroke-linejoin="round"/>'


sprite("body", band("M0 20h40") + DIAMOND.format("translate(20 20)"))
sprite("corner", band("M0 20A20 20 0 0 1 20 40") + DIAMOND.format("translate(14.1 25.9) rotate(45)"))
sprite("tail", end("M44 5.5H38C24 5.5 3 15 3 20S24 34.5 38 34.5H44"))
sprite("head", end("M-4 5.5H3C8 5.5 9 2 16 2 29 2 38 10 38 20S29 38 16 38C9 38 8 34.5 3 34.5H-4") + "".join(
    f'<circle cx="17" cy="{y}" r="7.5" fill="#fff" stroke="{RIM}" stroke-width="1.5"/>'
    f'<circle cx="19.5" cy="{y}" r="4.2" fill="{DARK}"/><circle cx="32" cy="{10 + y / 2}" r="1.3" fill="{RIM}"/>'
    for y in [10.5, 29.5]
))
