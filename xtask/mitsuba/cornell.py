#!/usr/bin/env python3
"""Compares the path-traced Cornell box with Mitsuba 3's: the same light, and the time to the same error.

    pip install mitsuba numpy
    xtask/mitsuba/cornell.py target/release/chalklight regions
    xtask/mitsuba/cornell.py target/release/chalklight speed

Both use one thread and a box filter. Times are CPU seconds: Mitsuba's for `render` alone, ours for the whole command.
"""

import argparse
import time
from collections.abc import Callable

import drjit as dr
import mitsuba as mi
import numpy as np
from command import Rendering, render

mi.set_variant("scalar_rgb")
dr.set_thread_count(1)

WHITE, RED, GREEN = (0.725, 0.71, 0.68), (0.63, 0.065, 0.05), (0.14, 0.45, 0.091)
# Left, top, right and bottom, in a picture of 32 x 32. tests/scenes/cornell.rs has the same.
REGIONS = {
    "ceiling": (6, 1, 12, 5),
    "back wall": (9, 8, 23, 13),
    "red wall": (1, 8, 6, 24),
    "green wall": (26, 8, 31, 24),
    "floor": (4, 28, 14, 31),
    "tall block": (10, 15, 15, 26),
    "short block": (16, 22, 23, 29),
}

Corner = tuple[float, float, float]


def quads(name: str, faces: list[list[Corner]], properties: mi.Properties) -> mi.Mesh:
    mesh = mi.Mesh(name, 4 * len(faces), 2 * len(faces), props=properties)
    data = mi.traverse(mesh)
    data["vertex_positions"] = np.ravel(faces).astype(np.float32)
    data["faces"] = np.ravel([4 * face + np.array([0, 1, 2, 0, 2, 3]) for face in range(len(faces))]).astype(np.uint32)
    data.update()
    return mesh


def matte(color: Corner) -> mi.Properties:
    properties = mi.Properties()
    properties["bsdf"] = mi.load_dict({"type": "diffuse", "reflectance": {"type": "rgb", "value": color}})
    return properties


def block(height: float, plan: list[tuple[float, float]]) -> list[list[Corner]]:
    sides = [[(a, 0, b), (c, 0, d), (c, height, d), (a, height, b)] for (a, b), (c, d) in zip(plan, plan[1:] + plan[:1])]
    return [[(x, height, z) for x, z in plan], *sides]


def cornell_box() -> dict:
    """Cornell's measurements. Each face is wound to look into the room."""
    lamp = matte((0, 0, 0))
    lamp["emitter"] = mi.load_dict({"type": "area", "radiance": {"type": "rgb", "value": (17, 12, 4)}})
    white = [
        [(552.8, 0, 0), (0, 0, 0), (0, 0, 559.2), (549.6, 0, 559.2)],
        [(556, 548.8, 0), (556, 548.8, 559.2), (0, 548.8, 559.2), (0, 548.8, 0)],
        [(549.6, 0, 559.2), (0, 0, 559.2), (0, 548.8, 559.2), (556, 548.8, 559.2)],
        *block(165, [(130, 65), (82, 225), (240, 272), (290, 114)]),
        *block(330, [(423, 247), (265, 296), (314, 456), (472, 406)]),
    ]
    parts = {
        "white": (white, matte(WHITE)),
        "green": ([[(0, 0, 559.2), (0, 0, 0), (0, 548.8, 0), (0, 548.8, 559.2)]], matte(GREEN)),
        "red": ([[(552.8, 0, 0), (549.6, 0, 559.2), (556, 548.8, 559.2), (556, 548.8, 0)]], matte(RED)),
        "lamp": ([[(343, 548.7, 227), (343, 548.7, 332), (213, 548.7, 332), (213, 548.7, 227)]], lamp),
    }
    return {name: quads(name, *part) for name, part in parts.items()}


def mitsuba(side: int, samples: int, seed: int, sampler: str = "multijitter") -> Rendering:
    sensor = {
        "type": "perspective",
        "fov": 39.31,
        "far_clip": 1e4,
        "to_world": mi.ScalarTransform4f().look_at([278, 273, -800], [278, 273, 0], [0, 1, 0]),
        "film": {"type": "hdrfilm", "width": side, "height": side, "rfilter": {"type": "box"}},
        "sampler": {"type": sampler, "sample_count": samples},
    }
    scene = mi.load_dict({"type": "scene", "integrator": {"type": "path"}, "sensor": sensor, **cornell_box()})
    start = time.process_time()
    picture = np.array(mi.render(scene, seed=seed))
    return picture, time.process_time() - start


def chalklight(command: str, side: int, samples: int, seed: int) -> Rendering:
    return render(command, "cornell", side, f"--method path --samples {samples} --seed {seed}")


def noise(with_seed: Callable[[int], Rendering]) -> tuple[float, float]:
    """The RMS error of values clipped to 1, from the spread over three seeds, and the shortest time."""
    pictures, seconds = zip(*map(with_seed, range(3)))
    return np.sqrt(np.minimum(pictures, 1).var(axis=0, ddof=1).mean()), min(seconds)


def compare_regions(command: str) -> None:
    pictures = mitsuba(32, 4096, 0)[0], chalklight(command, 32, 4096, 0)[0]
    for name, (left, top, right, bottom) in REGIONS.items():
        theirs, ours = (picture[top:bottom, left:right].mean((0, 1), dtype=float) for picture in pictures)
        print(f"{name:12} Mitsuba {theirs.round(6).tolist()}, ours within {np.abs(ours / theirs - 1).max():.2%}")


def compare_speed(command: str) -> None:
    side, counts = 96, [16, 32, 64, 128]
    ours = [noise(lambda seed: chalklight(command, side, count, seed)) for count in counts]
    for count, (error, seconds) in zip(counts, ours):
        print(f"ours, {count} samples: error {error:.5f} in {seconds:.2f} s")
    log_errors, log_seconds = np.log(ours[::-1]).T
    for sampler in ["independent", "multijitter", "ldsampler"]:
        error, seconds = noise(lambda seed: mitsuba(side, 64, seed, sampler))
        needed = np.exp(np.interp(np.log(error), log_errors, log_seconds, left=np.nan))
        print(f"Mitsuba, 64 samples, {sampler}: error {error:.5f} in {seconds:.2f} s; ours is {seconds / needed:.2f} times as fast")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", help="the chalklight command")
    parser.add_argument("comparison", choices=["regions", "speed"])
    arguments = parser.parse_args()
    {"regions": compare_regions, "speed": compare_speed}[arguments.comparison](arguments.command)
