"""Runs the command on one thread, for a picture's linear values and the CPU time that it took."""

import resource
import subprocess
import tempfile
from pathlib import Path

import numpy as np

EXAMPLES = Path(__file__).parents[2] / "www/examples"

Rendering = tuple[np.ndarray, float]


def spent() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def render(command: str, scene: str, side: int, flags: str) -> Rendering:
    with tempfile.TemporaryDirectory() as folder:
        output, start = Path(folder, "box.pfm"), spent()
        call = [command, EXAMPLES / f"{scene}.pov", "-o", output, "--threads", "1", "--size", f"{side}x{side}"]
        subprocess.run(call + flags.split(), check=True, capture_output=True)
        rows = np.frombuffer(output.read_bytes()[-12 * side * side :], "<f4").reshape(side, side, 3)
        return rows[::-1], spent() - start
