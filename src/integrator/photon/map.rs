//! Photons in a k-d tree, and the light that the nearest of them stand for.

use arrayvec::ArrayVec;
use glam::Vec3 as Place;

use crate::math::{PI, Rgb, Vec3};
use crate::medium::PhotonLight;
use crate::source::Cancel;
use crate::stage::SurfacePoint;

/// No estimate takes more photons.
const MOST_NEAREST: usize = 500;
/// Ranges of up to this many photons are searched in turn.
const LEAF: usize = 12;
/// A photon counts for surfaces whose normal has at least this cosine to that of its own.
const SAME_SIDE: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Photon {
    /// From the map's origin.
    place: Place,
    power: [f32; 3],
    /// Of the surface that it landed on, in 127ths. In a medium it is zero.
    normal: [i8; 3],
    /// Where it came from, likewise.
    direction: [i8; 3],
    /// The axis along which it parts its range, if it is in the middle of one.
    axis: u8,
}

/// The photon in the middle of each range parts the rest.
#[derive(Debug)]
pub struct PhotonMap {
    pub photons: Vec<Photon>,
    origin: Vec3,
    /// How many make an estimate.
    nearest: usize,
    /// Photons further away are not looked for.
    radius: f32,
    /// The corners of the box in which any are found.
    extent: [Place; 2],
}

struct Search {
    place: Place,
    normal: Place,
    wanted: usize,
    radius_squared: f32,
    /// Squared distances and indices. When it holds twice as many as are wanted, the further half is dropped.
    found: ArrayVec<(f32, u32), { 2 * MOST_NEAREST }>,
}

impl Photon {
    pub fn new(offset: Vec3, normal: Vec3, direction: Vec3, power: Rgb) -> Photon {
        let [normal, direction] =
            [normal, direction].map(|it| it.to_array().map(|along| (along * 127.0).round() as i8));
        Photon { place: offset.as_vec3(), power: power.to_f32(), normal, direction, axis: 0 }
    }

    /// The unit vector to where it came from.
    pub fn wi(&self) -> Vec3 {
        Vec3::from(self.direction.map(f64::from)).normalize_or_zero()
    }

    #[inline]
    fn facing(&self) -> Place {
        Place::from(self.normal.map(f32::from)) * (1.0 / 127.0)
    }

    pub fn offset(&self) -> Vec3 {
        self.place.as_dvec3()
    }

    pub fn normal(&self) -> Vec3 {
        self.facing().as_dvec3()
    }

    pub fn power(&self) -> Rgb {
        Rgb::from_f32(self.power)
    }
}

fn extent(photons: &[Photon]) -> [Place; 2] {
    let grow = |[least, most]: [Place; 2], photon: &Photon| [least.min(photon.place), most.max(photon.place)];
    photons.iter().fold([Place::INFINITY, Place::NEG_INFINITY], grow)
}

fn balance(photons: &mut [Photon], cancel: &Cancel) {
    if photons.len() <= LEAF || cancel.is_cancelled() {
        return;
    }
    let [least, most] = extent(photons);
    let (axis, middle) = ((most - least).max_position(), photons.len() / 2);
    let (before, parting, after) =
        photons.select_nth_unstable_by(middle, |a, b| a.place[axis].total_cmp(&b.place[axis]));
    parting.axis = axis as u8;
    if middle > 4096 {
        rayon::join(|| balance(before, cancel), || balance(after, cancel));
    } else {
        balance(before, cancel);
        balance(after, cancel);
    }
}

impl Search {
    #[inline(always)]
    fn offer(&mut self, photon: &Photon, index: usize) {
        let squared = photon.place.distance_squared(self.place);
        if squared < self.radius_squared
            && photon.facing().dot(self.normal) >= SAME_SIDE * self.normal.length_squared()
        {
            self.found.push((squared, index as u32));
            if self.found.len() == 2 * self.wanted {
                self.narrow();
            }
        }
    }

    fn narrow(&mut self) {
        if self.found.len() >= self.wanted {
            self.radius_squared =
                self.found.select_nth_unstable_by_key(self.wanted - 1, |found| found.0.to_bits()).1.0;
            self.found.truncate(self.wanted);
        }
    }

    fn descend(&mut self, photons: &[Photon], first: usize) {
        if photons.len() <= LEAF {
            return photons.iter().enumerate().for_each(|(index, photon)| self.offer(photon, first + index));
        }
        let middle = photons.len() / 2;
        let (parting, axis) = (&photons[middle], usize::from(photons[middle].axis));
        let beyond = self.place[axis] - parting.place[axis];
        let mut halves = [(&photons[..middle], first), (&photons[middle + 1..], first + middle + 1)];
        halves.swap(0, usize::from(beyond > 0.0));
        self.descend(halves[0].0, halves[0].1);
        if beyond * beyond < self.radius_squared {
            self.offer(parting, first + middle);
            self.descend(halves[1].0, halves[1].1);
        }
    }
}

impl PhotonMap {
    /// Without a radius, it is twice that which is enough around three photons in four.
    pub fn new(
        mut photons: Vec<Photon>,
        origin: Vec3,
        nearest: u32,
        radius: Option<f64>,
        cancel: &Cancel,
    ) -> PhotonMap {
        balance(&mut photons, cancel);
        let (nearest, [least, most]) = ((nearest as usize).clamp(1, MOST_NEAREST), extent(&photons));
        let everywhere = [Place::NEG_INFINITY, Place::INFINITY];
        let mut map =
            PhotonMap { photons, origin, nearest, radius: least.distance(most), extent: everywhere };
        let needed = |photon: &Photon| {
            map.search(origin + photon.offset(), photon.normal(), nearest, map.radius).radius_squared
        };
        let mut squares: Vec<f32> =
            map.photons.iter().step_by(map.photons.len() / 64 + 1).map(needed).collect();
        squares.sort_by(f32::total_cmp);
        let usual = squares.get(squares.len() * 3 / 4).map_or(0.0, |squared| squared.sqrt());
        map.radius = radius.map_or(2.0 * usual, |radius| radius as f32);
        map.extent = [least - map.radius, most + map.radius];
        map
    }

    #[inline(always)]
    fn search(&self, point: Vec3, normal: Vec3, wanted: usize, radius: f32) -> Search {
        let (place, normal) = ((point - self.origin).as_vec3(), normal.as_vec3());
        let mut search =
            Search { place, normal, wanted, radius_squared: radius * radius, found: ArrayVec::new() };
        if place.cmpge(self.extent[0]).all() && place.cmple(self.extent[1]).all() {
            search.descend(&self.photons, 0);
            search.narrow();
        }
        search
    }

    /// Visits the nearest photons, each with its share of E/π: its power over the area π r²
    /// that they cover, weighed by 2 (1 − d² / r²).
    #[inline]
    pub fn gather(&self, point: Vec3, normal: Vec3, mut visit: impl FnMut(&Photon, Rgb)) {
        let search = self.search(point, normal, self.nearest.max(2), self.radius);
        let scale = 2.0 / (PI * f64::from(search.radius_squared));
        for (squared, index) in search.found.iter().filter(|_| scale.is_finite()) {
            let photon = &self.photons[*index as usize];
            visit(photon, photon.power() * (scale * f64::from(1.0 - squared / search.radius_squared)));
        }
    }

    /// E/π
    pub fn light(&self, point: Vec3, normal: Vec3) -> Rgb {
        let mut sum = Rgb::BLACK;
        self.gather(point, normal, |_, light| sum += light);
        sum
    }

    /// The power of the nearest photon, if there is one within the radius.
    pub fn nearest(&self, hit: &SurfacePoint, radius: Option<f64>) -> Option<Rgb> {
        let search =
            self.search(hit.point, hit.true_normal, 1, radius.map_or(self.radius, |radius| radius as f32));
        search.found.first().map(|found| self.photons[found.1 as usize].power())
    }

    /// Keeps at most this many, each with a chance in proportion to its power. They serve only to be drawn.
    pub fn thin(&mut self, most: usize, cancel: &Cancel) {
        if self.photons.len() <= most {
            return;
        }
        let strength = |photon: &Photon| photon.power().abs().max_channel();
        let (step, mut sum) = (self.photons.iter().map(strength).sum::<f64>() / most as f64, 0.0);
        self.photons.retain(|photon| {
            let before = (sum / step).floor();
            sum += strength(photon);
            (sum / step).floor() > before
        });
        balance(&mut self.photons, cancel);
    }

    /// The hue of a photon within the radius.
    pub fn dot(&self, hit: &SurfacePoint, radius: f64) -> Option<Rgb> {
        self.nearest(hit, Some(radius)).map(|power| power / power.abs().max_channel())
    }

    pub fn radius(&self) -> f64 {
        self.radius.into()
    }
}

impl PhotonLight for PhotonMap {
    /// In a medium a photon holds its power times the length that it stands for. So the light is their sum over the
    /// volume 4/3 π r³, weighed by 5/2 (1 − d² / r²).
    fn scattered(&self, point: Vec3, phase: &dyn Fn(Vec3) -> f64) -> Rgb {
        let search = self.search(point, Vec3::ZERO, self.nearest.max(2), self.radius);
        let scale = 2.5 / (4.0 / 3.0 * PI * f64::from(search.radius_squared * search.radius_squared.sqrt()));
        let light = |(squared, index): &(f32, u32)| {
            let photon = &self.photons[*index as usize];
            photon.power() * (scale * f64::from(1.0 - squared / search.radius_squared) * phase(photon.wi()))
        };
        search.found.iter().filter(|_| scale.is_finite()).map(light).sum()
    }
}
