"""Pixel art in a few colours, with a font and square waves to match."""

import random
from math import atan2, hypot, pi, sin

import numpy as np
from PIL import Image, ImageDraw

from paint import darker, lighter, mix
from pixel_font import GLYPHS, font
from signs import POINTS
from skin import Skin, fading, hiss, turns

C = dict(
    k="#140C1F", n="#2A1B3D", d="#4B3A63", s="#8C86A8", w="#FFF6E5", r="#E8404F", o="#F58A33", y="#FFD84A",
    g="#63C74D", e="#2E7D4B", c="#4FE0D2", b="#3F8CF2", v="#9B6BE8", m="#F267B8", t="#9A5F3A",
)
skin = Skin("pixel", "Pixel", dict(
    ground_top="#1E1230", ground_bottom="#1E1230", field=C["k"], panel="#33204D", button="#54367A", edge="#7A56A8",
    shadow=C["k"], text=C["w"], muted="#C5B3E0", accent=C["y"], on_accent=C["k"], red="#FF6670", orange=C["o"],
    yellow=C["y"], green=C["g"], cyan=C["c"], blue=C["b"], violet=C["v"], magenta=C["m"], board="#1F3D33",
    board_square="#24473A", wall=C["t"], player=C["y"], player_tail=C["o"], number=C["w"], number_rim="#4A2618",
), "".join(f"\n[sprites.{name}]\nframes = 2\ncolumns = 2\nframe_ms = {time}\ntrim = false\n" for name, time in [
    ("ball-energy", 80), ("ball-explosive", 80), ("brick-bomb", 300), ("head", 350), ("food", 400), ("moving-obstacle", 180),
    ("warp", 200),
]) + "".join(f"\n[sprites.{name}]\ntrim = false\n" for name in ["body", "corner", "tail"])
    + "\n[sprites.background]\nsmooth = false\n")
skin.files["font.ttf"] = font()


def blank(width, height, color=(0, 0, 0, 0)):
    image = Image.new("RGBA", (width, height), color)
    return image, ImageDraw.Draw(image)


def art(rows, **colors):
    """An image from rows of letters, which name colours. A full stop is clear."""
    rows, colors = rows.split(), C | colors
    image, draw = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                draw.point((x, y), colors[letter])
    return image


def on(ground, *signs, gap=1):
    """`signs` side by side in the middle of `ground`."""
    ground, x = ground.copy(), (ground.width - sum(sign.width + gap for sign in signs) + gap) // 2
    for sign in signs:
        ground.alpha_composite(sign, (x, (ground.height - sign.height) // 2))
        x += sign.width + gap
    return ground


def save(name, *frames):
    strip = blank(frames[0].width * len(frames), frames[0].height)[0]
    for index, frame in enumerate(frames):
        strip.paste(frame, (index * frame.width, 0))
    skin.image(name, strip)


def block(width, height, color, radius=1):
    """A raised block with a dark edge."""
    image, draw = blank(width, height)
    for (left, top, right, bottom), fill in [
        ((0, 0, 0, 0), C["k"]), ((1, 1, 1, 1), darker(color, 0.35)), ((1, 1, 2, 2), lighter(color, 0.45)), ((2, 2, 2, 2), color),
    ]:
        draw.rounded_rectangle((left, top, width - 1 - right, height - 1 - bottom), max(radius - left, 0), fill)
    return image


def brick(color, *signs):
    image = on(block(25, 13, color), *signs, gap=2)
    if not signs:
        ImageDraw.Draw(image).point([(3, 3), (4, 3), (5, 3), (7, 3), (3, 4)], lighter(color, 0.8))
    return image


for name, letter in dict(red="r", orange="o", yellow="y", green="g", blue="b", magenta="m", grey="s").items():
    save(f"breakout/brick-{name}", brick(C[letter]))
save("breakout/brick", brick("#E6DCD0"))
for hits in [1, 2, 3]:
    save(f"breakout/brick-armor-{hits}", brick(darker(C["v"], 0.15 * hits), *[art(".ww. wwws wwws .ss.")] * hits))
    save(f"breakout/brick-healing-{hits}", brick(darker(C["c"], 0.1 + 0.13 * hits), *[art("..w.. ..w.. wwwww ..w.. ..w..")] * hits))
save("breakout/brick-wall", brick(C["d"], art(" ".join(["......k.........k......"] * 3 + ["k" * 23] + ["..k........k........k.."] * 3 + ["k" * 23] + ["......k.........k......"] * 3))))
BOLTS = art("k . . . . . k")
save("breakout/brick-steel", brick("#6F87A8", BOLTS, art("......ww.w... .....ww.w.... ....ww.w..... ...ww.w...... ..ww.w......."), BOLTS))
save("breakout/brick-bumper", brick("#6F87A8", BOLTS, art("...kkkkk... ..kmmmmmk.. .kmmkkkmmk. .kmkwwwkmk. .kmmkkkmmk. ..kmmmmmk.. ...kkkkk..."), BOLTS))
save("breakout/brick-hidden", brick("#1F4A5C", art(".ccc. c...c ...c. ..c.. ..... ..c..")))
BLAST = "o...o...o .o.ooo.o. ..oyyyo.. ooyywyyoo ..oyyyo.. .o.ooo.o. o...o...o"
save("breakout/brick-bomb", brick("#5C1F33", art(BLAST)), brick("#5C1F33", art(BLAST, o=C["r"], y=C["o"], w=C["y"])))
save("breakout/brick-seed", brick(C["t"], art("ggg...ggg .ggg.ggg. ..ggggg.. ....g.... ....g.... ..kkkkk..")))
CRACKS = [[(6, 1), (8, 4), (6, 6), (7, 8)], [(20, 11), (18, 9), (20, 7)], [(7, 8), (5, 11)], [(20, 7), (19, 4), (21, 1)], [(8, 4), (14, 2)], [(18, 9), (13, 11)]]
for name, count in [("cracks", 2), ("cracks-deep", 6)]:
    image, draw = blank(25, 13)
    for crack in CRACKS[:count]:
        draw.line(crack, C["k"])
    save(f"breakout/{name}", image)

BALL = "..aaaa.. .awwaaa. awwaaaaz awaaaaaz aaaaaaaz aaaaaazz .aaaazz. ..zzzz.."
save("breakout/ball", art(BALL, a=C["w"], w="#FFFFFF", z=C["s"]))
save("breakout/ball-weak", art(BALL, a=C["s"], z=C["d"]))
save("breakout/ball-energy", art(BALL, a=C["c"], z=C["b"]), art(BALL, a=C["w"], z=C["c"]))
save("breakout/ball-explosive", art(BALL, a=C["o"], z=C["r"]), art(BALL, a=C["y"], z=C["o"]))
image, draw = blank(28, 28)
draw.point([(x, y) for x in range(28) for y in range(28) if (x + y) % 2 and hypot(x - 13.5, y - 13.5) < 7.5], (255, 255, 255, 150))
save("breakout/glow", image)
image = block(56, 8, "#C9C2DB", 3)
for x in [0, 46]:
    image.alpha_composite(block(10, 8, C["r"], 3), (x, 0))
save("breakout/paddle", on(image, *[art("cc")] * 5))
save("breakout/gun", art(".yy. .yy. oyyo oyyo oyyo oyyo oooo oooo"))
save("breakout/shot", art("ww ww yy yy yy oo oo r. .r r."))
save("breakout/floor", art(" ".join(row * 175 for row in ["ww", "cc", "c.", ".b", "b.", "..", "..", ".."])))
HEART = art(".rrr..rrr. rwwrrrrrrr rwrrrrrrrr rrrrrrrrrr rrrrrrrrrz .rrrrrrrz. ..rrrrrz.. ...rrrz... ....rz.... ..........", z="#A02840")
save("breakout/life", HEART)

MAGNET = "ww.....ww ww.....ww aa.....aa aa.....aa aaa...aaa .aaaaaaa. ..aaaaa.."
GHOST = "..www.. .wwwww. wwkwkww wwkwkww wwwwwww wwwwwww w.w.w.w"
SIGNS = {
    C["e"]: {
        "gold-rush": "....yyy.... ...yyoyy... ...yyoyy... .yyy.y.yyy. yyoyy.yyoyy yyoyy.yyoyy .yyy...yyy.",
        "wider": "..w.......w.. .ww.......ww. wwwwwwwwwwwww .ww.......ww. ..w.......w..",
        "life": ".mm.mm. mwmmmmm mmmmmmm mmmmmmm .mmmmm. ..mmm.. ...m...",
        "ball": ".......www. ..w...wwwww ..w...wwwww wwwww.wwwww ..w....www. ..w........",
        "sticky": "....www.... ....www.... ....www.... yyyyyyyyyyy yy.yyy..yy. .y..y...y.. ....y......",
        "energy": "....cc..... ....cc..w.. ........ww. wwwwwwwwwww ........ww. ....cc..w.. ....cc.....",
        "floor": "w.......ww. .w......ww. ..w...w.... ...w.w..... ....w...... ccccccccccc ccccccccccc",
        "gun": ".y.....y. .y.....y. ......... .w.....w. .w.....w. wwwwwwwww wwwwwwwww",
        "slow": "..oooo..w.w .oyyyyo.w.w .oyooyo.www .oyoyyo.www ..oooo..ww. wwwwwwwwww.",
        "joker": "y...y...y w...w...w ww.www.ww .wwwwwww. .wwwwwww. .mmmmmmm.",
        "explosive": "......y.y .....w.y. ..kkk.y.y .kwkkk... .kkkkk... .kkkkk... ..kkk....",
        "magnet": MAGNET.replace("a", "c"),
        "lightning": "....yyy ...yyy. ..yyy.. .yyyyyy ...yyy. ..yy... .y.....",
    },
    "#A02840": {
        "narrower": "..w.......w.. ..ww.....ww.. wwwww...wwwww ..ww.....ww.. ..w.......w..",
        "frozen": "c..c..c .c.c.c. ..www.. ccwwwcc ..www.. .c.c.c. c..c..c",
        "fast": "w....w... ww...ww.. www..www. wwww.wwww www..www. ww...ww.. w....w...",
        "darkness": "..yyy.... .yyy...w. yyy...... yyy...... yyyy...y. .yyyyyy.. ..yyyy...",
        "chaos": "..w.....www ..w......ww .w.w..w.w.w .w.w.w.w... w...ww..... w...w......",
        "ghost": GHOST,
        "weak": "..w.w.. ....... w.....w ..www.. w.....w ....... ..w.w..",
        "jinx": MAGNET.replace("a", "o"),
    },
    "#6443B0": {
        "random": ".wwww. ww..ww ....ww ..www. ..ww.. ...... ..ww..",
        "cancel": "..www.. .w...w. w...w.w w..w..w w.w...w .w...w. ..www..",
        "time": "..www.. .w.y.w. w..y..w w..yy.w w.....w .w...w. ..www..",
    },
}
for (color, signs), radius in zip(SIGNS.items(), [6, 0, 3]):
    for name, sign in signs.items():
        save(f"breakout/bonus-{name}", on(block(23, 15, color, radius), art(sign)))
for points, label in POINTS.items():
    digits = [art(" ".join("".join(".k"[(x, 6 - y) in GLYPHS[digit][1]] for x in range(5)) for y in range(7))) for digit in label]
    save(f"breakout/bonus-{points}", on(block(23, 15, C["y"], 2), *digits))
save("breakout/bonus", block(23, 15, C["s"], 6))


def sky(width, height, colors, stars):
    """Bands of colour that are dithered into each other, under stars."""
    image, draw = blank(width, height)
    for y in range(height):
        for x in range(width):
            place = y / height * len(colors) + [0, 0.12, 0.18, 0.06][x % 2 + 2 * (y % 2)]
            draw.point((x, y), colors[min(int(place), len(colors) - 1)])
    for _ in range(stars):
        draw.point((chance.randrange(width), chance.randrange(height * 2 // 3)), chance.choice([C["d"], C["d"], C["s"]]))
    return image, draw


chance = random.Random(4)
image, draw = sky(175, 172, [mix(C["k"], "#5C2358", (step / 6) ** 2) for step in range(7)], 70)
for color, tallest, window in [("#35184A", 44, "#4B2A63"), (C["k"], 26, "#7A5A33")]:
    x = -2
    while x < 175:
        width, top = chance.randrange(9, 17), 172 - chance.randrange(tallest // 2, tallest)
        draw.rectangle((x, top, x + width, 172), color)
        draw.point([(wx, wy) for wx in range(x + 2, x + width - 1, 3) for wy in range(top + 3, 160, 4) if chance.random() < 0.35], window)
        x += width + chance.randrange(0, 3)
save("breakout/background", image)

# Across the snake, from one side to the other.
HIDE = ".koyyyyyok."
save("snake/body", art(" ".join("".join("r" if abs(x - 5) + abs(y - 5) < 3 else HIDE[y] for x in range(11)) for y in range(11))))
save("snake/corner", art(" ".join("".join(
    "r" if abs(atan2(x + 0.5, 10.5 - y) - pi / 4) * 5.5 + abs(radius - 5.5) < 2.2 else HIDE[min(int(radius), 10)]
    for x in range(11) for radius in [hypot(x + 0.5, 10.5 - y)]) for y in range(11))))


def mirrored(rows):
    rows = rows.split()
    return art(" ".join(rows + rows[-2::-1]))


save("snake/tail", mirrored("........... ........kkk .....kkkooo ...kkoooyyy .kkooyyyyyy kooyyyyryyr"))
HEAD = "..kkkk..... kkowwwkk... ooywkkyok.. yyywwwyyyk. yyyyyyyyok{} yyyyyyyyy{}"
save("snake/head", mirrored(HEAD.format(".", "k.")), mirrored(HEAD.format("r", "rr")))
APPLE = ".....t.gg... .....tggg... ..kkktkkkk.. .krrrrrrrrk. krwwrrrrrrrk krwrrrrrrrrk krrrrrrrrrzk krrrrrrrrrzk krrrrrrrrzzk .krrrrrrzzk. ..kzzzzzzk.. ...kkkkkk..."
save("snake/food", art(APPLE, z="#A02840"), art(APPLE, z="#A02840", w="#FF9AA0"))
save("snake/poison", on(art(APPLE, r=C["v"], z="#5E3DA0", w=C["v"]), art("..... ..... k...k .k.k. ..k.. .k.k. k...k")))
save("snake/big-food", art("......gg.ggg... .......ggg..... ......e..e..... .....e....e.... ....e.....e.... ....e......e... ..kkek....kekk. .kmmmmk..kmmmmk kmwwmmmkkmwwmmm kmwmmmmkkmwmmmm kmmmmmzkkmmmmmz kmmmmzzkkmmmmzz .kzzzzk..kzzzzk ..kkkk....kkkk. ...............", z="#A83380"))
for name, color, sign in [
    ("item", C["s"], "."), ("slow", C["b"], "wwwww .wyw. ..w.. ..w.. .wyw. wwwww"), ("ghost", C["v"], GHOST),
    ("shrink", "#C4601A", "w...w .w.w. ..w.. .w.w. ww.ww ww.ww"), ("double", C["y"], "....kk. k.k...k .k...k. k.k.k.. ....kkk"),
]:
    save(f"snake/{name}", on(block(12, 12, color, 3), art(sign)))
save("snake/obstacle", on(block(11, 11, C["s"]), art("...d. ..d.. ..dd. ..... d....")))
BAT = "..k.k..k.k.. ...kvvvvk... {} ...kvvvvk... ....kkkk...."
save("snake/moving-obstacle", *(art("............ " + BAT.format(wings) + " ............") for wings in [
    "mk.kvvvvk.km mmkwwvvwwkmm mmmwkvvkwmmm mmmvvvvvvmmm m.mvwvvwvm.m ..kvvvvvvk..",
    "...kvvvvk... ..kwwvvwwk.. .mmwkvvkwmm. mmmvvvvvvmmm mmmvwvvwvmmm mmkvvvvvvkmm",
]))
image, draw = blank(220, 220, "#1F3D33")
for x in range(0, 220, 11):
    for y in range(0, 220, 11):
        if (x + y) % 2:
            draw.rectangle((x, y, x + 10, y + 10), "#24473A")
        if chance.random() < 0.22:
            image.alpha_composite(art("e.e .e.", e="#2F5E45"), (x + chance.randrange(1, 7), y + chance.randrange(1, 8)))
save("snake/background", image)
save("snake-arena/background", blank(37, 27, "#1F3D33")[0])
save("snake-arena/wall", art("tttztttt tttztttt tttztttt zzzzzzzz tttttttz tttttttz tttttttz zzzzzzzz", z="#5E3822"))
save("snake-arena/heart", HEART)
save("snake-arena/warp", *(art(" ".join("".join(
    "." if hypot(x, y) > 8 else "w" if hypot(x, y) > 7 else "vk"[int(atan2(y, x) * 2 / pi + hypot(x, y) / 3 + 4 + frame) % 2]
    for x in np.arange(-7.5, 8)) for y in np.arange(-7.5, 8))) for frame in range(2)))

image = block(25, 25, "#C98545", 2)
draw = ImageDraw.Draw(image)
for grain in [(4, 6, 10, 6), (15, 4, 19, 4), (6, 20, 12, 20), (17, 18, 21, 18), (3, 13, 5, 13)]:
    draw.line(grain, "#B5733A")
save("fifteen/tile", image)
save("fifteen/gap", on(blank(25, 25)[0], art("d...d .d.d. ..d.. .d.d. d...d")))
image, draw = blank(105, 105)
image.alpha_composite(block(104, 104, C["t"], 2))
draw.rectangle((2, 2, 101, 101), C["k"])
save("fifteen/board", image)
image, draw = blank(128, 134, "#1E1230")
for row, y in enumerate(range(0, 134, 6)):
    for x in range(-6 * (row % 2), 128, 12):
        draw.rectangle((x, y, x + 10, y + 4), chance.choice(["#2A1B3D", "#2A1B3D", "#33204D"]))
save("fifteen/background", image)

# A castle by a lake, at sunset.
image, draw = sky(100, 100, ["#2A1B5C", "#5C2E8A", "#B04A9E", "#F2707A", "#FFA95C", "#FFD84A", "#FFD84A", "#FFD84A"], 0)
draw.point([(chance.randrange(100), chance.randrange(22)) for _ in range(26)], C["w"])
draw.ellipse((6, 5, 18, 17), C["w"])
draw.ellipse((10, 4, 19, 12), "#2A1B5C")
draw.ellipse((14, 44, 40, 70), C["w"])
for x, y in [(28, 20), (2, 34), (80, 12)]:
    draw.rounded_rectangle((x, y, x + 18, y + 4), 2, "#FFC9D6")
    draw.ellipse((x + 4, y - 3, x + 12, y + 3), "#FFC9D6")
draw.polygon([(0, 70), (0, 56), (9, 48), (22, 64), (34, 58), (46, 70)], "#6443B0")
draw.rectangle((0, 70, 100, 100), "#2F6FD0")
for y in range(71, 100, 2):
    draw.line((20 + 5 * sin(y), y, 34 + 4 * sin(2 * y) - (y - 70) // 3, y), C["y"] if y < 86 else C["c"])
draw.polygon([(40, 80), (50, 66), (100, 62), (100, 100), (66, 100), (56, 88)], C["e"])
draw.polygon([(68, 68), (74, 68), (92, 100), (78, 100)], "#C98545")
draw.rectangle((54, 48, 90, 68), C["s"])
draw.point([(x, 47) for x in range(54, 90) if x % 4 < 2], C["s"])
for x, top in [(50, 38), (66, 24), (85, 38)]:
    draw.rectangle((x, top, x + 9, 68 if top > 30 else 48), "#B9B3CF")
    draw.polygon([(x - 2, top), (x + 4, top - 11), (x + 5, top - 11), (x + 11, top)], C["r"])
    draw.rectangle((x + 4, top + 5, x + 5, top + 9), C["k"])
    image.alpha_composite(art("kyyy kyy. k... k..."), (x + 4, top - 15))
draw.rounded_rectangle((67, 57, 75, 68), 3, C["k"])
image.alpha_composite(art("....w..... ....ww.... ...mwww... ..mmwwww.. .mmmwwwww. ....k..... tttttttttt .tttttttt."), (6, 82))
for x, y in [(58, 74), (90, 72), (68, 88), (92, 86)]:
    image.alpha_composite(art("...g... ..ggg.. .ggggg. ..ggg.. .ggggg. ggggggg ...t... ...t..."), (x, y))
image.alpha_composite(art("..ooo..o .okoooo. ooooooo. .ooooo.o"), (38, 91))
save("fifteen/puzzle", image)


def square(pitch, seconds, slide=0):
    phase = 2 * pi * turns(pitch, seconds, slide)
    return fading(sum(np.sin(harmonic * phase) / harmonic for harmonic in [1, 3, 5, 7]), 0.8)


def triangle(pitch, seconds):
    return fading(np.abs(turns(pitch, seconds) % 1 * 4 - 2) - 1, 0.4)


def crunch(seconds, brightness):
    noise, hold = hiss(seconds, 1), round(3 / brightness)
    return np.repeat(noise[::hold], hold)[:len(noise)]


skin.sounds(square, crunch)
# A minor, F, C and G.
skin.music(0.2, 128, [
    (0.3, square, "0:2 3 7:3 5 3 . 0 3 0 -2:2 0:2 -4:2 0 3:3 5 3 . 8:2 7 5:2 3:2 7:2 10 7:3 5 3 . 3 5 7 10:2 7:2 5:3 2:3 -2:2 2:2 5:2 7:3 . "
                  "12:3 10 7:2 3:2 7 . 7 10 12:4 8:3 7 3:2 0:2 3 . 3 7 8:4 7:3 5 3:2 -2:2 3 . 5 7 10:4 5:2 7 5 2:2 -2:2 2:3 -2 -5:3 ."),
    (0.6, triangle, " ".join(f"{root} . {root + 12} {root} . {root} {root + 7} {root + 12} " * 2 for root in [-24, -28, -21, -26])),
    (0.16, lambda pitch, _: crunch(0.03 + 0.08 * pitch, 1 - 0.6 * pitch), "0 0 1 0"),
])
skin.save()
