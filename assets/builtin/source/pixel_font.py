"""The pixel skin's font: capitals 7 high, with the accents of Vietnamese and of western Europe."""

import io
import unicodedata

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

# A glyph is its width, and then its rows from the capitals' top down. Each is a digit in base 32.
DRAWN = """
A5ehhvhhh B5uhhuhhu C5ehggghe D5uhhhhhu E5vgguggv F5vgguggg G5ehgnhhe H5hhhvhhh I37222227 J47111196
K5hikokih L4888888f M5hrllhhh N5hpljhhh O5ehhhhhe P5uhhuggg Q5ehhhlid R5uhhukih S5fgge11u T5v444444
U5hhhhhhe V5hhhhaa4 W5hhhllrh X5hha4ahh Y5hha4444 Z5v1248gv a40061797 b488e999e c40078887 d41179997
e40069f87 f33474444 g400799971e h488e9999 i11011111 j2101111112 k4889aca9 l22222221 m500qllll n400e9999
o40069996 p400e999e88 q4007999711 r30056444 s4007861e t32272221 u40099997 v500hhaa4 w500hhlla x500ha4ah
y400999971e z400f168f 05ehjlphe 154c4444e 25eh168gv 35eh161he 4526aiv22 55vgu11he 6568guhhe 75v124888
85ehhehhe 95ehhf12c !11111101 "355 #5aavavaa $54fke5u4 %5pq248bj &5cik8lid '111 (21222221 )22111112
*504lel4 +5044v44 ,200000112 -4000f .10000001 /31122244 :10010001 ;200100112 <41248421 =400f0f
>48421248 ?5eh12404 @5ehnlnge [23222223 \\34422211 ]23111113 _40000000f |11111111 ×50ha4ah ·10001
–5000v −5000v …5000000l ’111 “355 ”355 đ527eiiie Đ5e99t99e ı10011111 ←5048v84 →5042v24 ↑504el44 ↓5044le4
"""
# The rows of each accent, which is centred over its letter or under it.
ABOVE = {"\u0300": "21", "\u0301": "12", "\u0302": "25", "\u0303": "5a", "\u0306": "96", "\u0308": "05", "\u0309": "62"}
UNIT, CAPITAL = 104, 7


def pixels(width, rows):
    return {(x, CAPITAL - 1 - y) for y, row in enumerate(rows) for x in range(width) if int(row, 32) >> (width - 1 - x) & 1}


GLYPHS = {word[0]: (int(word[1]), pixels(int(word[1]), word[2:])) for word in DRAWN.split()} | {" ": (2, set())}


def accented(character):
    """A letter with its accents, or None if one of them is not drawn."""
    letter, *marks = unicodedata.normalize("NFD", character)
    if letter not in GLYPHS or not marks or set(marks) - {*ABOVE, "\u031b", "\u0323"}:
        return None
    width, dots = GLYPHS["ı" if letter == "i" and set(marks) & set(ABOVE) else letter]
    dots, top, middle = set(dots), max(y for _, y in dots), (width - 1) // 2
    above = [mark for mark in marks if mark in ABOVE]
    for index, mark in enumerate(above):
        span = max(int(row, 32) for row in ABOVE[mark]).bit_length()
        # A second accent stands higher and to the right.
        left, rise = (width - span + 1) // 2 + 2 * index, top - 3 + 2 * index
        dots |= {(x + left, y + rise) for x, y in pixels(span, ABOVE[mark])}
    if "\u0323" in marks:
        dots.add((middle, -2 if letter != "y" else -4))
    if "\u031b" in marks:
        dots |= {(width, top), (width, top + 1)}
    return width + ("\u031b" in marks), dots


def font():
    """The bytes of a TrueType file."""
    letters = map(chr, [*range(0xC0, 0x1B1), *range(0x1EA0, 0x1EFA)])
    glyphs = {letter: glyph for letter in letters if (glyph := accented(letter))} | GLYPHS
    outlines, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (UNIT, 0)}
    for character, (width, dots) in glyphs.items():
        pen = TTGlyphPen(None)
        for x, y in sorted(dots):
            pen.moveTo((x * UNIT, y * UNIT))
            for dx, dy in [(0, 1), (1, 1), (1, 0)]:
                pen.lineTo(((x + dx) * UNIT, (y + dy) * UNIT))
            pen.closePath()
        name = f"u{ord(character):04X}"
        outlines[name], metrics[name] = pen.glyph(), ((width + 1) * UNIT + 10, min(dots, default=[0])[0] * UNIT)
    builder = FontBuilder(1000)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=3850000000, modified=3850000000)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(character): f"u{ord(character):04X}" for character in glyphs})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=1000, descent=-300)
    builder.setupNameTable({"familyName": "Centicade Pixel", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
