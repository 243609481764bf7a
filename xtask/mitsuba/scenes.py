#!/usr/bin/env python3
"""Writes tests/scenes/xml/expected.txt: Mitsuba 3's picture of each scene in cases.txt, as 3 x 2 blocks. It also
writes the images that they use, so that the tests read an OpenEXR file from another library.

    pip install mitsuba numpy
    xtask/mitsuba/scenes.py
"""

import os
import re
from pathlib import Path

import mitsuba as mi
import numpy as np

mi.set_variant("scalar_rgb")
os.chdir(Path(__file__).parents[2] / "tests/scenes/xml")

v, u = (np.mgrid[0:32, 0:64] + 0.5) / np.array([32, 64])[:, None, None]
sky = np.dstack([1.2 + np.sin(2 * np.pi * u), 1.2 + np.cos(2 * np.pi * u), 2.2 - 2 * v])
mi.Bitmap(sky.astype(np.float16)).write("sky.exr")
colors = [[255, 40, 40], [40, 255, 40], [40, 40, 255], [255, 255, 40], [40, 255, 255], [255, 40, 255], [128] * 3, [250] * 3]
mi.Bitmap(np.array(colors, np.uint8).reshape(2, 4, 3)).write("colors.png")

macros: dict[str, str] = {}
lines: list[str] = []
for line in Path("cases.txt").read_text().splitlines()[1:]:
    name, mark, text = re.split("(=|: )", line, maxsplit=1)
    text = text.format(**macros)
    if mark == "=":
        macros[name] = text
        continue
    picture = np.array(mi.render(mi.load_string(f'<scene version="3.0.0">{text}</scene>'), spp=2048))
    blocks = picture.reshape(2, 6, 3, 6, 3).mean(axis=(1, 3), dtype=float)
    lines.append(f"{name}: " + " ".join(f"{level:.4f}" for level in blocks.flat))
Path("expected.txt").write_text("\n".join(lines) + "\n")
