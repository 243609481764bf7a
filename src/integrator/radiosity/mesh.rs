//! The scene's flat faces, cut into patches. Each side of a face has its own.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::math::{Vec2, Vec3};
use crate::scene::Layer;
use crate::source::Diagnostic;
use crate::stage::{Face, Stage, SurfacePoint};

/// Faces beyond this many get no patches.
const MOST_FACES: usize = 100_000;

/// A face with its grid.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub part: u32,
    pub face: Face,
    pub counts: [u32; 2],
    /// Its front's patches come first, row by row, and then those of its back.
    first: usize,
}

#[derive(Clone, Debug)]
pub struct Mesh {
    sheets: Vec<Sheet>,
    by_part: FxHashMap<u32, Range<usize>>,
    pub patches: usize,
}

/// One side of one cell of a sheet.
pub struct Cell<'a> {
    pub sheet: &'a Sheet,
    corner: Vec2,
    pub normal: Vec3,
}

/// Where a hit lies among the patches.
pub struct Place<'a> {
    pub sheet: &'a Sheet,
    /// In cells from the sheet's corner.
    pub at: Vec2,
    is_back: bool,
}

impl Sheet {
    fn cells(&self) -> usize {
        self.counts[0] as usize * self.counts[1] as usize
    }

    pub fn grid(&self) -> Vec2 {
        Vec2::from(self.counts.map(f64::from))
    }
}

impl Cell<'_> {
    /// The face's u and v for a point of the unit square.
    pub fn at(&self, sample: Vec2) -> Vec2 {
        (self.corner + sample) / self.sheet.grid()
    }

    /// What lies outside the face's outline counts too.
    pub fn area(&self) -> f64 {
        self.sheet.face.span().length() / self.sheet.cells() as f64
    }
}

impl Place<'_> {
    /// The patch nearest to a point that is given in cells.
    pub fn patch(&self, at: Vec2) -> usize {
        let [column, row] = [0, 1].map(|axis| (at[axis] as u32).min(self.sheet.counts[axis] - 1) as usize);
        self.sheet.first
            + usize::from(self.is_back) * self.sheet.cells()
            + row * self.sheet.counts[0] as usize
            + column
    }
}

impl Mesh {
    /// The warnings name the first object of each kind that radiosity cannot handle.
    pub fn new(stage: &Stage, wanted: u32, warnings: &mut Vec<Diagnostic>) -> Mesh {
        let mut mesh = Mesh { sheets: vec![], by_part: FxHashMap::default(), patches: 0 };
        let mut warned = [false; 4];
        for (index, part) in (0..).zip(&stage.geometry.parts) {
            let (span, name) = (stage.appearance(index).span, part.shape.name());
            let any_layer = |test: &dyn Fn(&Layer) -> bool| stage.any_layer(index, test);
            let mut warn = |kind: usize, message: &dyn Fn() -> String, hint: &str| {
                if !std::mem::replace(&mut warned[kind], true) {
                    warnings.push(*Diagnostic::warning(span, message()).hint(hint));
                }
            };
            let use_other = "path tracing and photon mapping follow that light";
            if !part.is_opaque
                || any_layer(&|layer| !layer.finish.reflection.is_none() || layer.finish.diffuse_back != 0.0)
            {
                warn(
                    0,
                    &|| {
                        format!(
                            "radiosity passes no light between patches by way of this {name}, which mirrors or is clear"
                        )
                    },
                    use_other,
                );
            }
            if any_layer(&|layer| {
                layer.finish.phong + layer.finish.specular != 0.0 || layer.finish.substance().is_some()
            }) {
                warn(
                    1,
                    &|| {
                        format!(
                            "radiosity passes on only the diffuse light of this {name}, and not its highlights"
                        )
                    },
                    use_other,
                );
            }
            if !any_layer(&|layer| layer.finish.diffuse != 0.0) {
                continue;
            }
            let count = Face::count(&part.shape);
            if mesh.sheets.len() + count > MOST_FACES {
                warn(
                    2,
                    &|| {
                        format!(
                            "radiosity has no patches for this {name}: the scene has more than {MOST_FACES} faces"
                        )
                    },
                    "it is lit by the patches, and gives them no light back",
                );
                continue;
            }
            let (to_world, first) =
                (part.to_local.as_ref().map(|it| it.inverse()).unwrap_or_default(), mesh.sheets.len());
            if count == 0 {
                warn(
                    3,
                    &|| {
                        format!(
                            "radiosity has no patches for this {name}, which is lit by them and gives no light back"
                        )
                    },
                    "only polygons, triangles, meshes, discs and boxes are cut into patches",
                );
                continue;
            }
            mesh.sheets.extend((0..count).map(|face| Sheet {
                part: index,
                face: Face::of(&part.shape, face).moved(&to_world),
                counts: [1; 2],
                first: 0,
            }));
            mesh.by_part.insert(index, first..mesh.sheets.len());
        }
        let side =
            (mesh.sheets.iter().map(|sheet| sheet.face.area()).sum::<f64>() / f64::from(wanted)).sqrt();
        for sheet in &mut mesh.sheets {
            // A sliver gets no more patches along its length than its area earns.
            let most = (2.0 * sheet.face.span().length() / (side * side)).ceil();
            sheet.counts =
                sheet.face.edges.map(|edge| ((edge.length() / side).round().min(most) as u32).clamp(1, 1024));
            sheet.first = mesh.patches;
            mesh.patches += 2 * sheet.cells();
        }
        mesh
    }

    pub fn cell(&self, patch: usize) -> Cell<'_> {
        let sheet = &self.sheets[self.sheets.partition_point(|sheet| sheet.first <= patch) - 1];
        let (side, cell) =
            ((patch - sheet.first) / sheet.cells(), ((patch - sheet.first) % sheet.cells()) as u32);
        let corner = Vec2::new((cell % sheet.counts[0]).into(), (cell / sheet.counts[0]).into());
        Cell { sheet, corner, normal: sheet.face.span().normalize_or_zero() * [1.0, -1.0][side] }
    }

    #[inline]
    pub fn place(&self, hit: &SurfacePoint) -> Option<Place<'_>> {
        let sheet = self.sheets[self.by_part.get(&hit.part)?.clone()].get(hit.intersection.part as usize)?;
        let is_back = sheet.face.span().dot(hit.direction) > 0.0;
        Some(Place { sheet, at: sheet.face.place(hit.point) * sheet.grid(), is_back })
    }
}
