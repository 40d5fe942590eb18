"""The bricks, balls and paddle of breakout."""

from paint import PALETTE as P
from paint import darker, lighter, mix, save, shade

MODE = "breakout"


def brick(name, color, face="", radius=4, gloss=0.3):
    """A bevelled brick, one pixel short of its cell on every side, with `face` drawn on it."""
    save(MODE, name, 50, 26, 3, f"""
        {shade("rim", lighter(color, 0.55), color, darker(color, 0.45))}
        {shade("body", lighter(color, 0.12), darker(color, 0.16))}
        <linearGradient id="gloss" x2="0" y2="1">
            <stop stop-color="#fff" stop-opacity="{gloss}"/>
            <stop offset="1" stop-color="#fff" stop-opacity="0.02"/>
        </linearGradient>
        <clipPath id="face"><rect x="3" y="3" width="44" height="19.5" rx="{radius / 2}"/></clipPath>
        <rect x="1" y="1" width="48" height="24" rx="{radius}" fill="url(#rim)"/>
        <g clip-path="url(#face)">
            <rect width="50" height="26" fill="url(#body)"/>
            <path d="M3 3h44v6q-22 6 -44 3z" fill="url(#gloss)"/>
            {face}
        </g>""")


def in_a_row(count, mark, gap=12):
    """`mark`, which is drawn about the origin, so many times across the middle of a brick."""
    return "".join(
        f'<g transform="translate({25 + gap * (index - (count - 1) / 2)} 12.7)">{mark}</g>'
        for index in range(count)
    )


for name in ["red", "orange", "yellow", "green", "blue", "magenta"]:
    brick(f"brick-{name}", P[name])
brick("brick", "#E4E9FA", gloss=0.8)
brick("brick-grey", "#8E97B8")

STUD = """<circle cy="0.8" r="4.2" opacity="0.4"/><circle r="3.7" fill="#C9D0F2"/>
    <circle cx="-0.5" cy="-0.6" r="2.7" fill="#fff"/>"""
PLATES = '<path d="M3 3h6l-6 6zM47 3h-6l6 6zM3 23h6l-6-6zM47 23h-6l6-6z" opacity="0.28"/>'
CROSS = """<path d="M-4 .8h8M0-3.2v8" stroke="#000" stroke-width="3.4" opacity="0.3"/>
    <path d="M-4.4 0h8.8M0-4.4v8.8" stroke="#fff" stroke-width="3"/>"""
for hits in [1, 2, 3]:
    depth = 0.2 * (hits - 1)
    armor = mix(P["violet"], "#2A1490", depth * 1.5)
    brick(f"brick-armor-{hits}", armor, PLATES + in_a_row(hits, STUD), radius=2, gloss=0.2)
    brick(f"brick-healing-{hits}", darker("#1FC9C0", depth), in_a_row(hits, CROSS), radius=9)

brick("brick-bomb", "#43202E", in_a_row(1, f"""
    <path d="M-24 12l9-24h4l-9 24zM11 12l9-24h4l-9 24z" fill="{P["orange"]}"/>
    <path d="M0-9.5l2.4 4.6 5.4-2.6-1.6 5 5.3 2.5-5.3 2.5 1.6 5-5.4-2.6L0 9.5l-2.4-4.6-5.4 2.6
        1.6-5L-11.5 0l5.3-2.5-1.6-5 5.4 2.6z" fill="{P["orange"]}"/>
    <circle r="4.2" fill="{P["yellow"]}"/><circle r="2.2" fill="#fff"/>"""), gloss=0.15)

brick("brick-seed", "#8A5A36", in_a_row(1, f"""
    <path d="M-22 7q22-4 44 0v4h-44z" opacity="0.3"/>
    <path d="M0 8V1" stroke="#B9F5A0" stroke-width="2" stroke-linecap="round"/>
    <path d="M0 2C-1-5-6-7-12-6-11 1-6 4 0 2z" fill="{P["green"]}"/>
    <path d="M0 1C1-6 6-8 13-7 12 0 6 3 0 1z" fill="#B9F5A0"/>"""), gloss=0.15)

brick("brick-wall", "#565D8C", """
    <path d="M0 9.5h50M0 16h50M17 3v6.5M33 3v6.5M9 9.5V16M25 9.5V16M41 9.5V16M17 16v7M33 16v7"
        stroke="#171A33" stroke-width="1.2"/>""", radius=1, gloss=0.08)

BOLTS = "".join(
    f'<circle cx="{x}" cy="{y}" r="1.4" fill="#1D2740"/>' for x in [6.5, 43.5] for y in [6.5, 19]
)
brick("brick-steel", "#5F7699", f"""
    <path d="M12 23L24 3h7L19 23zM23 23L35 3h2.5L25.5 23z" fill="#fff" opacity="0.3"/>
    {BOLTS}""", radius=1, gloss=0.15)
brick("brick-bumper", "#4A5C80", BOLTS + in_a_row(1, f"""
    <circle r="8.6" fill="#1D2740"/>
    <circle r="6.4" fill="none" stroke="{P["magenta"]}" stroke-width="2.2"/>
    <circle r="2.8" fill="#fff"/>
    <path d="M-11.5-4l-4 4 4 4zM11.5-4l4 4-4 4z" fill="{lighter(P["magenta"], 0.4)}"/>"""),
      radius=1, gloss=0.15)

save(MODE, "brick-hidden", 50, 26, 3, f"""
    <rect x="1.7" y="1.7" width="46.6" height="22.6" rx="3.5" fill="{P["cyan"]}" fill-opacity="0.25"
        stroke="{lighter(P["cyan"], 0.5)}" stroke-width="1.4"/>
    <path d="M7 20l9-14h5l-9 14zM16 20l9-14h2l-9 14z" fill="#fff" opacity="0.35"/>""")

LIGHT_CRACKS = "M13 1.5l3 6-4 4 3 5M16 7.5l5 1M40 24.5l-3-6 4-4"
DEEP_CRACKS = LIGHT_CRACKS + "l-2-5 3-8M15 16.5l-3 8M12 11.5l-10 2M37 18.5l-7 1-3 5M41 14.5l7 1M21 8.5l8-3 1-4"
for name, cracks in [("cracks", LIGHT_CRACKS), ("cracks-deep", DEEP_CRACKS)]:
    save(MODE, name, 50, 26, 3, f"""
        <g fill="none" stroke-linejoin="round">
            <path d="{cracks}" transform="translate(0.8 0.3)" stroke="#fff" opacity="0.55"/>
            <path d="{cracks}" stroke="{P["field"]}" stroke-width="1.3"/>
        </g>""")

for name, core, edge in [
    ("ball", "#F2F4FF", "#8F9BDB"),
    ("ball-energy", "#C9FBFF", P["cyan"]),
    ("ball-explosive", P["yellow"], "#FF4A26"),
    ("ball-weak", "#9AA0BE", "#4C5278"),
]:
    save(MODE, name, 16, 16, 4, f"""
        <radialGradient id="body" cx="0.38" cy="0.32" r="0.72">
            <stop offset="0.1" stop-color="#fff"/><stop offset="0.5" stop-color="{core}"/>
            <stop offset="1" stop-color="{edge}"/>
        </radialGradient>
        <circle cx="8" cy="8" r="8" fill="url(#body)"/>""")

save(MODE, "glow", 64, 64, 2, """
    <radialGradient id="glow">
        <stop stop-color="#fff"/><stop offset="0.3" stop-color="#fff" stop-opacity="0.45"/>
        <stop offset="0.6" stop-color="#fff" stop-opacity="0.12"/>
        <stop offset="1" stop-color="#fff" stop-opacity="0"/>
    </radialGradient>
    <circle cx="32" cy="32" r="32" fill="url(#glow)"/>""")

# The game stretches only the middle third, which is therefore the same all along.
save(MODE, "paddle", 72, 16, 4, f"""
    {shade("ends", lighter(P["cyan"], 0.7), P["cyan"], darker(P["blue"], 0.25))}
    {shade("body", "#FFFFFF", "#D5DBF7", "#7C86C2")}
    <rect width="72" height="16" rx="8" fill="url(#ends)"/>
    <rect x="16" width="40" height="16" fill="url(#body)"/>
    <path d="M16 0v16M56 0v16" stroke="{P["panel"]}" stroke-width="1.5"/>
    <rect x="20" y="7" width="32" height="3.5" rx="1.75" fill="{P["panel"]}"/>
    <rect x="21" y="8" width="30" height="1.5" rx="0.75" fill="{P["cyan"]}"/>
    <path d="M6 3.5h6M60 3.5h6" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity="0.8"/>""")

save(MODE, "life", 20, 20, 4, f"""
    {shade("body", lighter(P["red"], 0.3), darker(P["red"], 0.15))}
    <path d="M10 18.5C-5 9 3-3 10 5c7-8 15 4 0 13.5z" fill="url(#body)"/>
    <ellipse cx="5.6" cy="6.4" rx="1.9" ry="1.3" fill="#fff" opacity="0.7"/>""")
