"""Shared by the scripts that make the built-in skins: `python3 skin_paper.py` writes `paper.zip`.

Debian: librsvg2-bin, vorbis-tools, optipng, python3-pil, python3-numpy and python3-fonttools.
"""

import io
import re
import subprocess
import tempfile
import zipfile

import numpy as np
from PIL import Image

from paint import BUILTIN

RATE = 22050


class Skin:
    """The files of one zip."""

    def __init__(self, name, title, colors, settings=""):
        lines = "".join(f'{key} = "{value}"\n' for key, value in colors.items())
        toml = f'name = "{title}"\nauthor = "Centicade"\n\n[colors]\n{lines}{settings}'
        toml += '\n[sprites.paddle]\nfit = "caps"\n'
        self.name, self.files = name, {"skin.toml": toml.encode()}

    def image(self, name, image):
        with tempfile.NamedTemporaryFile(suffix=".png") as file:
            image.save(file.name)
            subprocess.run(["optipng", "-quiet", "-strip", "all", file.name], check=True)
            self.files[f"{name}.png"] = open(file.name, "rb").read()

    def svg(self, name, width, height, body, scale=3, colors=48):
        """Draws SVG elements in a box, `scale` times as large and in few colours."""
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
        png = subprocess.run(["rsvg-convert", f"--zoom={scale}"], input=svg.encode(), capture_output=True, check=True)
        image = Image.open(io.BytesIO(png.stdout))
        method = Image.FASTOCTREE if image.mode == "RGBA" else Image.MAXCOVERAGE
        pixels = np.array(image.quantize(colors, method, dither=Image.NONE).convert("RGBA"))
        # Averaging leaves opaque colours just short of it, and only an opaque pixel is copied and not blended.
        pixels[..., 3][pixels[..., 3] >= 248] = 255
        self.image(name, Image.fromarray(pixels))

    def ogg(self, name, samples, peak):
        samples = (samples / np.abs(samples).max() * peak * 32767).astype("<i2")
        command = ["oggenc", "-Q", "-r", "-C1", f"-R{RATE}", "-q1", "-s1", "-"]
        self.files[f"{name}.ogg"] = subprocess.run(command, input=samples.tobytes(), capture_output=True, check=True).stdout

    def sounds(self, voice, noise, key=0):
        """Every effect, from `voice(pitch, seconds, slide)` and `noise(seconds, brightness)`."""

        def tune(beat, *pitches):
            return mixed((index * beat, voice(key + pitch, beat * 3, 0)) for index, pitch in enumerate(pitches))

        def hit(pitch, seconds, slide, hiss=0.0, brightness=0.5):
            return mixed([(0, voice(key + pitch, seconds, slide)), (0, hiss * noise(seconds, brightness))])

        for name, samples, peak in [
            ("wall", hit(-12, 0.06, 0), 0.25), ("paddle", hit(-17, 0.12, 3, 0.3), 0.45),
            ("brick", hit(0, 0.16, 0, 0.2, 0.8), 0.4), ("clink", hit(19, 0.07, 0, 0.4, 1), 0.25),
            ("explosion", hit(-29, 0.5, -12, 3, 0.15), 0.7), ("shot", hit(14, 0.09, -18, 0.5), 0.2),
            ("food", tune(0.04, 0, 7), 0.4), ("slide", hit(-10, 0.07, -3, 1.2, 0.4), 0.3),
            ("bonus", tune(0.05, 4, 7, 12, 16), 0.4), ("penalty", tune(0.08, -6, -12), 0.4),
            ("miss", hit(-5, 0.5, -17, 0.2), 0.45), ("level-cleared", tune(0.09, 0, 4, 7, 12, 7, 12), 0.45),
            ("won", tune(0.11, 0, 4, 7, 12, 9, 12, 16, 19, 24), 0.5), ("lost", tune(0.18, -1, -4, -8, -13), 0.45),
        ]:
            self.ogg(f"sounds/{name}", samples, peak)

    def music(self, beat, beats, parts):
        """A loop. Each part is a loudness, an instrument of a pitch and seconds, and notes such as
        `0 4:2 .`, which is A for a beat, C sharp for two and a rest. A short part repeats."""
        notes = []
        for loudness, instrument, text in parts:
            at = 0
            while at < beats:
                for note in text.split():
                    pitch, _, length = note.partition(":")
                    length = float(length or 1)
                    if pitch != ".":
                        notes.append((at * beat, loudness * instrument(int(pitch), length * beat)))
                    at += length
        whole, length = mixed(notes), round(beats * beat * RATE)
        # What rings on past the end is heard at the start, so that the loop has no seam.
        whole = np.pad(whole, (0, -len(whole) % length))
        self.ogg("music", whole.reshape(-1, length).sum(axis=0), 0.6)

    def save(self):
        with zipfile.ZipFile(BUILTIN / "skins" / f"{self.name}.zip", "w") as archive:
            for name, data in sorted(self.files.items()):
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def in_one_ink(sign, ground):
    """A sign of `signs.py` in the current colour, with its dark details left as the ground."""
    return re.sub(r"#[0-9A-Fa-f]{6}", lambda color: ground if max(bytes.fromhex(color[0][1:])) < 0xC0 else "currentColor", sign)


def mixed(sounds):
    """The sum of sounds that each start at so many seconds."""
    sounds = [(round(start * RATE), sound) for start, sound in sounds]
    total = np.zeros(max(start + len(sound) for start, sound in sounds))
    for start, sound in sounds:
        total[start:start + len(sound)] += sound
    return total


def turns(pitch, seconds, slide=0):
    """The phase of a note that is so many semitones from A, in turns."""
    return np.cumsum(440 * 2 ** ((pitch + np.linspace(0, slide, round(seconds * RATE))) / 12) / RATE)


def fading(samples, power=2):
    """With no click at either end."""
    rise = np.minimum(np.arange(len(samples)) / 50, 1)
    return samples * rise * np.linspace(1, 0, len(samples)) ** power


def hiss(seconds, brightness):
    width = round(1.5 / brightness)
    noise = np.random.default_rng(1).uniform(-1, 1, round(seconds * RATE))
    return fading(np.convolve(noise, np.ones(width) / width ** 0.5, "same"), 3)
