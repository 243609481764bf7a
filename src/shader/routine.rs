//! One compiled function of a shader.

use std::sync::Arc;

use super::compiler::{Compiler, MOST_OPEN_TURNS, endless};
use super::value::Value;
use crate::field::Function;
use crate::math::{Vec2, Vec3};
use crate::source::{Result, Span};

/// All that a shader is told.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    pub l: Vec3,
    pub v: Vec3,
    pub n: Vec3,
    pub x: Vec3,
    pub y: Vec3,
    pub pigment: Vec3,
    pub uv: Vec2,
    pub position: Vec3,
}

#[derive(Clone)]
pub struct Routine {
    /// It gives three components, and then the number of a loop that it has cut short.
    tape: Function,
    open_loops: Arc<[Span]>,
    /// What it took to compile, in numbers that were computed or copied.
    pub work: usize,
}

impl Inputs {
    pub(super) const COUNT: usize = 23;

    #[inline(always)]
    pub(super) fn to_array(self) -> [f64; Inputs::COUNT] {
        let Inputs { l, v, n, x, y, pigment: c, uv, position: p } = self;
        [
            l.x, l.y, l.z, v.x, v.y, v.z, n.x, n.y, n.z, x.x, x.y, x.z, y.x, y.y, y.z, c.x, c.y, c.z, uv.x,
            uv.y, p.x, p.y, p.z,
        ]
    }

    /// From the surface's frame to the world's.
    pub fn to_world(self, local: Vec3) -> Vec3 {
        self.x * local.x + self.y * local.y + self.n * local.z
    }

    pub fn to_local(self, world: Vec3) -> Vec3 {
        Vec3::new(world.dot(self.x), world.dot(self.y), world.dot(self.n))
    }
}

impl Routine {
    pub(super) fn new(compiler: Compiler, result: &Value) -> Routine {
        let results = [result.component(0), result.component(1), result.component(2), compiler.overrun];
        let tape = compiler.tape.0.finish_several(Inputs::COUNT, &results, Default::default());
        Routine { tape, open_loops: compiler.open_loops.into(), work: compiler.work }
    }

    /// A `float` comes in all three components.
    #[inline]
    pub fn run(&self, inputs: &Inputs) -> Result<Vec3> {
        match self.tape.results(&inputs.to_array()) {
            [x, y, z, 0.0] => Ok(Vec3::new(x, y, z)),
            [.., number] => Err(endless(self.open_loops[number as usize - 1], MOST_OPEN_TURNS)),
        }
    }

    pub fn steps(&self) -> usize {
        self.tape.step_count()
    }

    pub fn reads_tangents(&self) -> bool {
        self.tape.reads(9..15)
    }

    /// `uv` or `position`.
    pub fn reads_place(&self) -> bool {
        self.tape.reads(18..Inputs::COUNT)
    }
}
