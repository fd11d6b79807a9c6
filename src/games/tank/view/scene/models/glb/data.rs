//! Reads numbers out of a GLB's binary chunk, in any of glTF's encodings.

use glam::Vec4;

use super::document::{Document, item};

const BYTE: usize = 5120;
const UNSIGNED_BYTE: usize = 5121;
const SHORT: usize = 5122;
const UNSIGNED_SHORT: usize = 5123;
const UNSIGNED_INT: usize = 5125;
const FLOAT: usize = 5126;

/// The bytes of a buffer view.
pub fn view<'a>(document: &Document, binary: &'a [u8], index: usize) -> Result<&'a [u8], String> {
    let view = item(&document.buffer_views, index, "buffer view")?;
    if view.buffer != 0 || item(&document.buffers, 0, "buffer")?.uri.is_some() {
        return Err("its geometry is kept outside the file; export one self-contained .glb".into());
    }
    let bytes = binary.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
    bytes.ok_or_else(|| format!("buffer view {index} runs past the end of the file"))
}

/// An accessor whose every element is known to lie inside the file.
pub struct Column<'a> {
    bytes: &'a [u8],
    stride: usize,
    components: usize,
    component_bytes: usize,
    encoding: usize,
    normalized: bool,
    pub count: usize,
}

impl<'a> Column<'a> {
    pub fn open(document: &Document, binary: &'a [u8], index: usize) -> Result<Self, String> {
        let accessor = item(&document.accessors, index, "accessor")?;
        let problem = |what: &str| format!("accessor {index} {what}");
        let (Some(view_index), None) = (accessor.buffer_view, accessor.sparse) else {
            return Err(problem("is sparse or has no data, which is not supported"));
        };
        let shapes = ["SCALAR", "VEC2", "VEC3", "VEC4"];
        let components = 1 + shapes
            .iter()
            .position(|shape| *shape == accessor.shape)
            .ok_or_else(|| problem("is not a list of numbers or vectors"))?;
        let component_bytes = match accessor.component_type {
            BYTE | UNSIGNED_BYTE => 1,
            SHORT | UNSIGNED_SHORT => 2,
            UNSIGNED_INT | FLOAT => 4,
            _ => return Err(problem("has an unknown type of number")),
        };
        let bytes =
            view(document, binary, view_index)?.get(accessor.byte_offset..).unwrap_or_default();
        let element_bytes = components * component_bytes;
        let stride = document.buffer_views[view_index].byte_stride.unwrap_or(0).max(element_bytes);
        let room = bytes.len().checked_sub(element_bytes).map_or(0, |spare| spare / stride + 1);
        if accessor.count > room {
            return Err(problem("runs past the end of its data"));
        }
        let (encoding, normalized, count) =
            (accessor.component_type, accessor.normalized, accessor.count);
        Ok(Self { bytes, stride, components, component_bytes, encoding, normalized, count })
    }

    /// An element, with 1 for the components that it lacks.
    pub fn get(&self, index: usize) -> Result<Vec4, String> {
        if index >= self.count {
            return Err(format!("a triangle uses vertex {index} of only {}", self.count));
        }
        let mut element = Vec4::ONE;
        for component in 0..self.components {
            element[component] =
                self.number(&self.bytes[index * self.stride + component * self.component_bytes..]);
        }
        if element.is_finite() {
            Ok(element)
        } else {
            Err("it holds a number that is not finite".into())
        }
    }

    fn number(&self, bytes: &[u8]) -> f32 {
        let (value, full_scale) = match self.encoding {
            BYTE => (f32::from(bytes[0] as i8), 127.0),
            UNSIGNED_BYTE => (f32::from(bytes[0]), 255.0),
            SHORT => (f32::from(i16::from_le_bytes([bytes[0], bytes[1]])), 32_767.0),
            UNSIGNED_SHORT => (f32::from(u16::from_le_bytes([bytes[0], bytes[1]])), 65_535.0),
            // Exact up to 16 million, far past the last vertex of any file that is accepted.
            UNSIGNED_INT => {
                return u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]) as f32;
            }
            _ => return f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
        };
        if self.normalized { (value / full_scale).max(-1.0) } else { value }
    }
}
