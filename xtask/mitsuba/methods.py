#!/usr/bin/env python3
"""Prints the table of time and error in docs/illumination.md. Usage: methods.py COMMAND

The error is the mean difference from a long path-traced picture over that picture's mean, with values clipped to 1.
"""

import sys

import numpy as np
from command import render

SIDE, SAMPLES, REFERENCE_SAMPLES = 64, 64, 4096
SCENES = ["cornell", "cornell-metal", "cornell-glass", "cornell-semi-matte", "cornell-million"]
METHODS = ["whitted", "path", "photon", "cache", "radiosity"]

print("| Scene |", " | ".join(f"`{method}`" for method in METHODS), "|\n" + "|---" * (len(METHODS) + 1) + "|")
for scene in SCENES:
    reference = np.minimum(render(sys.argv[1], scene, SIDE, f"--method path --samples {REFERENCE_SAMPLES} --seed 1")[0], 1)
    cells = []
    for method in METHODS:
        picture, seconds = render(sys.argv[1], scene, SIDE, f"--method {method} --samples {SAMPLES}")
        cells.append(f"{seconds:.1f} s, {np.abs(np.minimum(picture, 1) - reference).mean() / reference.mean():.1%}")
    print(f"| `{scene}` |", " | ".join(cells), "|", flush=True)
