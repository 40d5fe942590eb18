"""The falling bonuses of breakout. The outline tells their temper, and the sign what they do."""

from paint import PALETTE as P
from paint import darker, lighter, mix, save, shade
from signs import BAD, GOOD, NEUTRAL, POINTS, written

# Outlines and signs are drawn about the origin, in a box of 46 x 30.
PILL = "M-8-13.5h16a13.5 13.5 0 0 1 0 27h-16a13.5 13.5 0 0 1 0-27z"
SPIKED = "M-14-13.5h28l6 4.5-3 3.5 4.5 5.5-4.5 5.5 3 3.5-6 4.5h-28l-6-4.5 3-3.5-4.5-5.5 4.5-5.5-3-3.5z"
BOX = "M-14-13.5h28q4 0 4 4v19q0 4-4 4h-28q-4 0-4-4v-19q0-4 4-4z"
INGOT = "M-16-10.5h32l5.5 21h-43z"


def draw(name, outline, rim, top, bottom, ink, sign):
    save("breakout", f"bonus-{name}", 46, 30, 3, f"""
        {shade("rim", lighter(rim, 0.55), rim)}{shade("body", top, bottom)}
        <g transform="translate(23 15)" stroke-linejoin="round" stroke-linecap="round">
            <path d="{outline}" fill="url(#body)" stroke="url(#rim)" stroke-width="2.2"/>
            <g fill="none" color="{ink}" stroke="{ink}" stroke-width="2.3">{sign}</g>
        </g>""")


for signs, outline, color in [
    (GOOD, PILL, P["green"]), (BAD, SPIKED, P["red"]), (NEUTRAL, BOX, P["violet"]),
]:
    for name, sign in signs.items():
        top, bottom = mix(color, P["field"], 0.5), mix(color, P["field"], 0.8)
        draw(name, outline, color, top, bottom, "#FFFFFF", sign)

METALS = ["#E8965A", "#C4CDE8", P["yellow"], P["yellow"], "#FFB020", "#7FF0FF"]
for (points, label), metal in zip(POINTS.items(), METALS):
    draw(points, INGOT, darker(metal, 0.15), lighter(metal, 0.5), metal, darker(metal, 0.72), written(label))
