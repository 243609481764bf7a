//! Expected values are worked out by hand from GLSL's specification. `xtask/mesa/compare.py` checks against Mesa.

use proptest::prelude::*;

use super::*;
use crate::exercise::in_words;
use crate::source::Sources;

const HEAD: &str = "vec3 BRDF(vec3 L, vec3 V, vec3 N, vec3 X, vec3 Y)";

fn inputs() -> Inputs {
    let (l, v) = (Vec3::new(0.6, 0.0, 0.8), Vec3::new(0.0, -0.8, 0.6));
    Inputs { l, v, n: Vec3::Z, x: Vec3::X, y: Vec3::Y, pigment: Vec3::splat(0.5), ..Inputs::default() }
}

/// The tape's result and the trace, or the error in words.
fn outcome(text: &str) -> std::result::Result<(Vec3, Trace, Sources), String> {
    let mut sources = Sources::default();
    let id = sources.add("test.brdf", text.as_bytes());
    let run = || {
        let program = Program::read(&BrdfFile::new(id, &sources)?, "shader")?;
        let values = program.parameters.iter().map(|parameter| parameter.default).collect();
        let shader = Shader::new(program.into(), values)?;
        Ok((shader.brdf.run(&inputs())?, shader.trace(Goal::Brdf, &inputs())))
    };
    let (value, trace) = run().map_err(|error: Box<_>| in_words(&error, &sources))?;
    Ok((value, trace, sources))
}

/// What comes before a `@` stands above `BRDF`, on the same line.
fn program(code: &str) -> String {
    let (above, body) = code.split_once('@').unwrap_or(("", code));
    format!("{above} {HEAD} {{ {body} }}")
}

const CASES: [(&str, [f64; 3]); 25] = [
    ("return vec3(7 / 2, -7 / 2, 7 % 4) + 1 / 4.;", [3.25, -2.75, 3.25]),
    ("vec3 a = L.zyx; a.xy = a.yx; a[2] += 1; return a;", [0.0, 0.8, 1.6]),
    ("if (L.x > .5) return vec3(1); else if (V.z > 0) return vec3(2); return vec3(3);", [1.0; 3]),
    (
        "float s = 0; for (int i = 0; i < 9; ++i) { if (i == 1) continue; if (i > 5 * L.z) break; s += i; } return vec3(s);",
        [9.0; 3],
    ),
    ("float x = L.z; int n = 0; while (x > .09) { x *= .5; n++; } return vec3(x, n, 0);", [0.05, 4.0, 0.0]),
    ("int i = 5; do i++; while (i < 3); return vec3(i--, i, --i);", [6.0, 5.0, 4.0]),
    ("float f(float x) { for (int i = 0; ; i++) if (i > x) return i; } @ return vec3(f(L.x * 4));", [3.0; 3]),
    (
        "void f(float x, out float a, inout vec2 b) { a = x; if (x > .7) return; b *= 2; } @ vec3 r = vec3(1); f(L.x, r.z, r.xy); f(L.z, r.z, r.xy); return r;",
        [2.0, 2.0, 0.8],
    ),
    (
        "int n = 0; bool b = L.x > 1 && n++ > 0; b = L.x < 1 || n++ > 0; b ? n += 10 : n++; return vec3(n);",
        [10.0; 3],
    ),
    (
        "#define SQ(x) ((x) * (x))\n#define K SQ(1 + \\\n 1)\n#if defined(K) && K > 3\n#define A 1\n#else\n#define A 2\n#endif\n@ return vec3(SQ(SQ(2)), K, A);",
        [16.0, 4.0, 1.0],
    ),
    ("mat3 m = mat3(1, 2, 3, 4, 5, 6, 7, 8, 10); return m * L + X * m;", [7.2, 11.6, 16.8]),
    (
        "mat3 m = mat3(L, V, X); return (inverse(m) * m)[1] + transpose(m)[0] * determinant(mat2(1, 2, 3, 4));",
        [-1.2, 1.0, -2.0],
    ),
    (
        "const int n = 3; float a[n] = float[](1., 2., 4.); a[int(L.z * 2)] = 9; return vec3(a[1], a[int(L.x * 4)], a.length());",
        [9.0, 4.0, 3.0],
    ),
    (
        "vec3 reflect(vec3 I, vec3 N) { return 2 * dot(I, N) * N - I; } @ return reflect(L, N);",
        [-0.6, 0.0, 0.8],
    ),
    ("return reflect(L, N) + cross(X, Y);", [0.6, 0.0, 0.2]),
    ("return refract(-L, N, .5) * 10 + refract(-L, N, 2.);", [-3.0, 0.0, -9.539392014]),
    ("return vec3(mod(-L.x, 1), fract(-L.z), sign(V.y));", [0.4, 0.2, -1.0]),
    ("return vec3(smoothstep(0, 1.2, L.x), step(.6, L.x), mix(2, 4, L.z));", [0.5, 1.0, 3.6]),
    ("return vec3(max(sqrt(V.y), 2), clamp(log(V.y), 0, 1), isnan(pow(V.y, 5)));", [2.0, 0.0, 1.0]),
    ("return vec3(pow(V.y, 2), exp2(3), log2(8.));", [0.64, 8.0, 3.0]),
    ("return vec3(degrees(atan(1, -1)), round(2.5), distance(L, N));", [135.0, 2.0, 0.632455532]),
    ("return mix(L, V, lessThan(L, V.zzz)) + float(any(equal(X, N)));", [1.6, 0.2, 1.8]),
    (
        "float f(int a) { return 1.; } float f(float a) { return 2.; } @ return vec3(f(1), f(1.), L == L);",
        [1.0, 2.0, 1.0],
    ),
    (
        "float g = 1; vec3 position = vec3(2); void f() { g += 1; } @ if (L.x > 0) f(); { float g = 7; } return position * g * pigment;",
        [2.0; 3],
    ),
    (
        "::begin parameters\nfloat a 0 1 .5 # Half\nbool b 1\ncolor c 1 2 3\n::end parameters\n::begin shader\n@ return b ? a * c : L;",
        [0.5, 1.0, 1.5],
    ),
];

#[test]
fn the_tape_and_the_trace_give_glsl_s_values() {
    for (code, expected) in CASES {
        let (value, trace, _) = outcome(&program(code)).unwrap_or_else(|error| panic!("{code}: {error}"));
        assert!(value.abs_diff_eq(expected.into(), 1e-8), "{code}: {value}");
        assert_eq!(trace.notes.last().unwrap().values, [figures(&expected)], "{code}");
    }
}

#[test]
fn a_slip_is_named_at_its_line() {
    for (code, expected) in [
        ("float a = 1.0\nreturn L;", "Line 1: expected `;` after `1.0`"),
        ("\nreturn 0.5;", "Line 2: `BRDF` returns a `vec3`, but this is a `float`. Hint: put `vec3(…)`"),
        ("float a = L * V; return L;", "`dot(a, b)` makes one number"),
        ("return L ^ 2;", "write `pow(x, n)`"),
        ("return normalise(L);", "did you mean `normalize`?"),
        ("return l;", "did you mean `L`?"),
        ("return L / PI;", "const float PI"),
        ("return L − V;", "a Unicode minus sign"),
        ("return pow(L, 2.);", "`pow` cannot take (vec3, float)"),
        ("if (L.x = 1.) return L; return V;", "a condition is a `bool`"),
        ("float unused() { return vec2(1).z; } @ return L;", "a `vec2` has no `.z`"),
        ("return vec3(L[3]);", "has no element 3"),
        ("L = V;", "`BRDF` returns nothing"),
        ("float f(float x) { return f(x); } @ return vec3(f(1));", "calls itself"),
        ("struct S { float a; }; @ return L;", "`struct` is not supported"),
        (
            "float pdf(vec3 L, vec3 V, vec3 N, vec3 X, vec3 Y) { return 1.; } @ return L;",
            "needs a function `sample`",
        ),
        ("\n\nwhile (true) {} return L;", "Line 3: this loop has not ended"),
        ("\nfor (int i = 0; i < 9; i--) L += V; return L;", "Line 2: this loop has not ended"),
        ("\nwhile (L.x > 0.) V += L; return V;", "Line 2: this loop has not ended after 256"),
        (
            "\nfor (int i = 0; i < 9999; i++)\nfor (int j = 0; j < 9999; j++) L *= V; return L;",
            "Line 2: this takes too many steps",
        ),
    ] {
        let error = outcome(&program(code)).err().unwrap_or_default();
        assert!(error.contains(expected), "{code}: {error}");
    }
}

#[test]
fn code_that_grows_without_bound_is_refused() {
    let doubling = |line: fn(usize) -> String| (1..40).map(line).collect::<String>();
    for code in [
        format!("#define M0 L\n{}@ return M39;", doubling(|n| format!("#define M{n} M{0} + M{0}\n", n - 1))),
        format!(
            "vec3 f0(vec3 a) {{ return sin(a); }} {} @ return f39(L);",
            doubling(|n| format!("vec3 f{n}(vec3 a) {{ return f{0}(f{0}(a)); }}", n - 1))
        ),
        format!("return {}L;", "(".repeat(50_000)),
        format!("return {}L;", "L+".repeat(40_000)),
        format!("return {}L;", "- ".repeat(40_000)),
        "{".repeat(50_000),
    ] {
        let error = outcome(&program(&code)).err().unwrap_or_default();
        assert!(["too ", "limit"].iter().any(|word| error.contains(word)), "{error}");
    }
}

#[test]
fn a_faulty_result_is_traced_to_the_line_where_it_began() {
    for (code, expected) in [
        (
            "float unused = sqrt(V.y);\nfloat a = pow(V.y, .3);\nfloat b = 2 * a;\nreturn vec3(b);",
            "Line 2: the result is not a number (NaN): it begins at `pow(V.y, .3)`",
        ),
        ("float a = 1 / L.y;\nreturn a * pigment;", "Line 1: the result is infinite: it begins at `1 / L.y`"),
        (
            "vec3 R = -L;\nfloat c = dot(R, V);\nreturn pigment * c;",
            "Line 2: the result is negative: it begins at `dot(R, V)`",
        ),
        ("if (L.x > 1) return L;\n", "Line 2: the result is not a number (NaN): the function ends here"),
    ] {
        let (_, trace, sources) = outcome(&program(code)).unwrap();
        let words = in_words(&trace.fault.unwrap(), &sources);
        assert!(words.starts_with(expected), "{words}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn spliced_code_gives_a_value_or_an_error_at_a_line(picks in any::<[prop::sample::Index; 4]>(), lengths in [0..6usize, 0..6usize]) {
        let [mut text, other] = [picks[0], picks[1]].map(|pick| program(pick.get(&CASES).0));
        let (at, from) = (picks[2].index(text.len()), picks[3].index(other.len()));
        text.replace_range(at..(at + lengths[0]).min(text.len()), &other[from..(from + lengths[1]).min(other.len())]);
        if let Err(error) = outcome(&text) {
            prop_assert!(error.starts_with("Line "), "{text}: {error}");
        }
    }
}
