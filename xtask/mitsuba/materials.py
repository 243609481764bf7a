#!/usr/bin/env python3
"""Prints the table of tests/scenes/materials.rs: Mitsuba 3's picture of a ball of each physical material.

    pip install mitsuba numpy
    xtask/mitsuba/materials.py
"""

import mitsuba as mi
import numpy as np

mi.set_variant("scalar_rgb")

# Left, top, right and bottom, in a picture of 16 x 16: the highlight, the middle, and the lower rim.
REGIONS = [(4, 2, 12, 6), (4, 6, 12, 10), (4, 10, 12, 15)]


def rgb(*value: float) -> dict:
    return {"type": "rgb", "value": value}


GOLD = {"eta": rgb(0.143, 0.375, 1.442), "k": rgb(3.983, 2.386, 1.603)}
GLASS = {"int_ior": 1.5, "ext_ior": 1.0}
PLASTIC = {"diffuse_reflectance": rgb(0.8, 0.4, 0.1), **GLASS}
ROUGH = {"distribution": "ggx", "alpha": 0.3}
MATERIALS = {
    "lambert": {"type": "diffuse", "reflectance": rgb(0.8, 0.4, 0.1)},
    "conductor gold": {"type": "conductor", **GOLD},
    "conductor gold alpha 0.3": {"type": "roughconductor", **GOLD, **ROUGH},
    "dielectric": {"type": "dielectric", **GLASS},
    "dielectric alpha 0.3": {"type": "roughdielectric", **GLASS, **ROUGH},
    "plastic": {"type": "plastic", **PLASTIC},
    "plastic alpha 0.3": {"type": "roughplastic", **PLASTIC, **ROUGH},
}

for name, bsdf in MATERIALS.items():
    scene = {
        "type": "scene",
        "integrator": {"type": "path"},
        "sensor": {
            "type": "perspective",
            "fov": 30,
            "to_world": mi.ScalarTransform4f().look_at([0, 0, -4], [0, 0, 0], [0, 1, 0]),
            "film": {"type": "hdrfilm", "width": 16, "height": 16, "rfilter": {"type": "box"}},
        },
        "sky": {"type": "constant", "radiance": rgb(0.2, 0.2, 0.2)},
        "lamp": {
            "type": "sphere",
            "center": [0, 4, -1],
            "radius": 2,
            "bsdf": {"type": "diffuse", "reflectance": rgb(0, 0, 0)},
            "emitter": {"type": "area", "radiance": rgb(4, 4, 4)},
        },
        "ball": {"type": "sphere", "bsdf": bsdf},
    }
    picture = np.array(mi.render(mi.load_dict(scene), spp=8192))
    means = [picture[top:bottom, left:right].mean(axis=(0, 1), dtype=float) for left, top, right, bottom in REGIONS]
    print(f'    ("{name}", {np.round(means, 4).tolist()}),')
