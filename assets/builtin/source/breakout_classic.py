"""The three sprites of breakout-classic."""

from paint import darker, lighter, save, shade

MODE = "breakout-classic"
NAVY, TEAL = "#14246E", "#12908E"

save(MODE, "ball", 5, 5, 12, """
    <circle cx="2.5" cy="2.5" r="2.5"/>
    <circle cx="1.7" cy="1.6" r="0.55" fill="#fff" opacity="0.45"/>""")

save(MODE, "paddle", 40, 10, 12, f"""
    {shade("body", lighter(NAVY, 0.16), NAVY, darker(NAVY, 0.25))}
    <rect width="40" height="10" rx="5" fill="url(#body)"/>
    <rect x="4" y="1.4" width="32" height="1.4" rx="0.7" fill="#fff" opacity="0.25"/>""")

save(MODE, "brick", 40, 10, 12, f"""
    {shade("body", lighter(TEAL, 0.1), darker(TEAL, 0.12))}
    <rect width="40" height="10" fill="#DDEBEB"/>
    <rect width="39" height="9" fill="url(#body)"/>
    <rect width="39" height="1" fill="#fff" opacity="0.18"/>""")
