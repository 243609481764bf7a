"""Compares .brdf files with Mesa's GLSL: `python compare.py CHALKLIGHT FILE...`. It needs `moderngl` and EGL.

Each file shades a wall under a point light, and Mesa runs the same code on the directions that `--explain` reports.
"""

import json, math, random, re, struct, subprocess, sys, tempfile
from pathlib import Path

import moderngl

TRIALS = 12
context = moderngl.create_context(standalone=True, backend="egl")


def section(text, name):
    found = re.search(rf"::begin {name}\s(.*?)::end", text, re.S)
    return found[1] if found else ""


def mesa(text, vectors):
    uniforms = {}
    for kind, name, *numbers in (line.split() for line in section(text, "parameters").splitlines() if line[:1].isalpha()):
        value = tuple(map(float, numbers[:3])) if kind == "color" else float(numbers[0 if kind == "bool" else 2])
        uniforms[name] = ("vec3" if kind == "color" else kind, int(value) if kind in ("int", "bool") else value)
    uniforms |= {name: ("vec3", value) for name, value in vectors.items()}
    head = "".join(f"uniform {kind} {name};\n" for name, (kind, _) in uniforms.items())
    main = "out vec3 result; void main() { result = BRDF(L_, V_, N_, X_, cross(N_, X_)); }"
    code = f"#version 330\n{head}{section(text, 'shader')}\n{main}"
    program = context.program(vertex_shader=code, varyings=["result"])
    for name, (_, value) in uniforms.items():
        if program.get(name, None):
            program[name].value = value
    out = context.buffer(reserve=12)
    context.vertex_array(program, []).transform(out, mode=moderngl.POINTS, vertices=1)
    return struct.unpack("3f", out.read())


def difference(command, path, scene):
    normal = [random.uniform(-1, 1) for _ in range(3)]
    size = math.hypot(*normal)
    above = lambda: "<%f, %f, %f>" % tuple(n / size + random.uniform(-0.55, 0.55) for n in normal)
    scene.write_text(
        f"camera {{ location {above()} look_at 0 }} light_source {{ {above()}, 1 }}"
        "plane { <%f, %f, %f>, 0 pigment { rgb <0.75, 0.5, 0.25> } finish { ambient 0 } }" % tuple(normal)
    )
    call = [command, scene, "--model", path, "--size=1x1", "--aa=off", "--explain=0,0"]
    answer = json.loads(subprocess.run(call, check=True, stdout=subprocess.PIPE).stdout)
    layer = answer["samples"][0]["rays"][0]["layers"][0]
    n, light = layer["normal"], layer["lights"][0]
    x = [part / math.hypot(n[0], n[2]) for part in (n[2], 0, -n[0])]
    vectors = {"L_": light["direction"], "V_": layer["view"], "N_": n, "X_": x, "pigment": (0.75, 0.5, 0.25)}
    wanted = [math.pi * max(f, 0) * light["n_dot_l"] for f in mesa(Path(path).read_text(), vectors)]
    return max(abs(got - want) / max(want, 1e-3) for got, want in zip(answer["color"], wanted))


random.seed(1)
context.simple_framebuffer((1, 1)).use()
with tempfile.TemporaryDirectory() as folder:
    for path in sys.argv[2:]:
        worst = max(difference(sys.argv[1], path, Path(folder, "wall.pov")) for _ in range(TRIALS))
        print(f"{path}: the largest relative difference is {worst:.1e}")
