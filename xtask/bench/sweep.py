"""Times many scenes natively beside POV-Ray, and lists them from the least gain up.

    sweep.py COMMAND INCLUDES TIMES.json SCENE...

Both sides use one thread and no antialiasing, and are timed in processor seconds. Each scene gets the size at which
POV-Ray traces for about half a second. That size and POV-Ray's time are kept in TIMES.json for the next sweep.
"""

import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS = 0.5
FIRST_WIDTH, MOST_WIDTH = 64, 1280


def switches(scene: Path, includes: str, width: int) -> list[str]:
    size = [f"+W{width}", f"+H{width * 3 // 4}"]
    return [f"+I{scene}", *size, "-A", "-D", "-F", "+WT1", f"+L{scene.parent}", f"+L{includes}"]


def povray_phases(arguments: list[str], folder: str) -> dict[str, float]:
    """What POV-Ray reports, which leaves out its starting."""
    said = subprocess.run(["povray", *arguments], cwd=folder, capture_output=True, text=True, errors="replace").stderr
    phases = re.findall(r"(\w+) Time:[^\n]*\n\s*using \d+ thread\(s\) with ([\d.]+) CPU", said)
    return {name: float(seconds) for name, seconds in phases}


def time_povray(scene: Path, includes: str, folder: str) -> tuple[int, float]:
    phases = povray_phases(switches(scene, includes, FIRST_WIDTH), folder)
    growth = math.sqrt(SECONDS / max(phases.get("Trace", 0) + phases.get("Radiosity", 0), 0.002))
    width = min(max(int(FIRST_WIDTH * growth) // 4 * 4, FIRST_WIDTH), MOST_WIDTH)
    if width > FIRST_WIDTH:
        phases = povray_phases(switches(scene, includes, width), folder)
    return width, sum(phases.values())


def time_command(arguments: list[str], folder: str) -> float | None:
    """`None` for a scene that it refuses."""
    child = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    return usage.ru_utime + usage.ru_stime if status == 0 else None


def main() -> None:
    command, includes, kept, *scenes = sys.argv[1:]
    known = json.loads(Path(kept).read_text()) if Path(kept).exists() else {}
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for scene in (Path(scene).resolve() for scene in scenes):
            if str(scene) not in known:
                known[str(scene)] = time_povray(scene, includes, folder)
                Path(kept).write_text(json.dumps(known))
            width, theirs = known[str(scene)]
            ours = time_command([os.path.abspath(command), *switches(scene, includes, width)], folder)
            if ours and theirs:
                rows.append((theirs / ours, theirs, ours, width, scene.stem))
    rows.sort()
    for row in rows:
        print("{:6.2f}x {:7.3f} s {:7.3f} s {:5} {}".format(*row))
    ratios = [row[0] for row in rows]
    tenths = statistics.quantiles(ratios, n=10)
    print(f"{len(rows)} scenes: geometric mean {statistics.geometric_mean(ratios):.2f}, least {ratios[0]:.2f},", end=" ")
    print(f"tenth {tenths[0]:.2f}, median {tenths[4]:.2f}, ninth tenth {tenths[8]:.2f}, most {ratios[-1]:.2f}")


if __name__ == "__main__":
    main()
