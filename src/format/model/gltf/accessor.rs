//! Lists of numbers in a buffer.

use gltf::json::accessor::ComponentType;
use gltf::json::{Accessor, Index};

use super::Reader;
use super::document::size;
use crate::source::Result;

impl Reader<'_, '_> {
    /// The first N numbers of each element. Those that it lacks are 1, as an alpha that is left out.
    pub(super) fn list<const N: usize>(&self, index: Index<Accessor>) -> Result<Vec<[f64; N]>> {
        let (document, accessor) = (self.document, self.document.get(index)?);
        let kind = document.known(&accessor.component_type, "componentType")?.0;
        let (width, count) =
            (document.known(&accessor.type_, "type")?.multiplicity(), size(Some(accessor.count)));
        self.loader.limits.triangles.check(count / 3)?;
        self.loader.limits.check_memory(count.saturating_mul(size_of::<[f64; N]>()))?;
        let element = |bytes: &[u8]| {
            let mut numbers = bytes.chunks(kind.size()).map(|bytes| number(bytes, kind, accessor.normalized));
            std::array::from_fn(|_| numbers.next().unwrap_or(1.0))
        };
        let too_short =
            || document.damage(&format!("accessor {} lies beyond its buffer view's end", index.value()));
        let length = width * kind.size();
        let mut list = match accessor.buffer_view {
            Some(view) => {
                let stride = document.get(view)?.byte_stride.map_or(0, |stride| stride.0);
                elements(document.view(view, accessor.byte_offset)?, length, stride, count)
                    .ok_or_else(too_short)?
                    .map(element)
                    .collect()
            }
            None => vec![[0.0; N]; count],
        };
        if let Some(sparse) = &accessor.sparse {
            let (kind, count) = (
                document.known(&sparse.indices.component_type, "componentType")?.0,
                size(Some(sparse.count)),
            );
            let places = elements(
                document.view(sparse.indices.buffer_view, Some(sparse.indices.byte_offset))?,
                kind.size(),
                0,
                count,
            );
            let values = elements(
                document.view(sparse.values.buffer_view, Some(sparse.values.byte_offset))?,
                length,
                0,
                count,
            );
            for (place, value) in places.ok_or_else(too_short)?.zip(values.ok_or_else(too_short)?) {
                *list.get_mut(number(place, kind, false) as usize).ok_or_else(too_short)? = element(value);
            }
        }
        Ok(list)
    }
}

/// `None` if there are fewer than `count`.
fn elements(bytes: &[u8], length: usize, stride: usize, count: usize) -> Option<impl Iterator<Item = &[u8]>> {
    let elements = bytes.windows(length).step_by(stride.max(length));
    (elements.len() >= count).then(|| elements.take(count))
}

/// A normalised whole number is a share of the greatest of its type.
fn number(bytes: &[u8], kind: ComponentType, is_normalized: bool) -> f64 {
    use bytemuck::pod_read_unaligned as read;
    let (value, greatest): (f64, f64) = match kind {
        ComponentType::F32 => return read::<f32>(bytes).into(),
        ComponentType::I8 => (read::<i8>(bytes).into(), i8::MAX.into()),
        ComponentType::U8 => (read::<u8>(bytes).into(), u8::MAX.into()),
        ComponentType::I16 => (read::<i16>(bytes).into(), i16::MAX.into()),
        ComponentType::U16 => (read::<u16>(bytes).into(), u16::MAX.into()),
        ComponentType::U32 => (read::<u32>(bytes).into(), u32::MAX.into()),
    };
    if is_normalized { (value / greatest).max(-1.0) } else { value }
}
