//! Reads numbers out of a model's buffers, in any of glTF's encodings.

use std::borrow::Cow;

use glam::Vec4;

use super::document::{Accessor, Document, Sparse, Whole, item};
use super::error::{ModelError, damaged};

const BYTE: usize = 5120;
const UNSIGNED_BYTE: usize = 5121;
const SHORT: usize = 5122;
const UNSIGNED_SHORT: usize = 5123;
const UNSIGNED_INT: usize = 5125;
const FLOAT: usize = 5126;

/// Gives the bytes at a buffer's or an image's URI.
pub type Fetch<'a> = &'a dyn Fn(&str) -> Result<Cow<'static, [u8]>, ModelError>;

/// A document, with its buffers at hand.
pub struct Data<'a> {
    pub document: &'a Document,
    buffers: Vec<Cow<'a, [u8]>>,
}

impl<'a> Data<'a> {
    pub fn new(document: &'a Document, binary: &'a [u8], fetch: Fetch) -> Result<Self, ModelError> {
        let mut buffers = Vec::new();
        let mut fetched_bytes = 0;
        for buffer in &document.buffers {
            let Some(uri) = &buffer.uri else {
                buffers.push(Cow::Borrowed(binary));
                continue;
            };
            let bytes = fetch(uri)?;
            // Even an empty file takes time to find.
            fetched_bytes += bytes.len().max(64 << 10);
            if fetched_bytes > ModelError::BUFFER_BYTES_LIMIT {
                return Err(ModelError::Buffers);
            }
            buffers.push(bytes);
        }
        Ok(Self { document, buffers })
    }

    pub fn view(&self, index: Whole) -> Result<&[u8], ModelError> {
        let view = item(&self.document.buffer_views, index, "buffer view")?;
        let rest = item(&self.buffers, view.buffer, "buffer")?.get(view.byte_offset.0..);
        let bytes = rest.and_then(|rest| rest.get(..view.byte_length.0));
        bytes.ok_or_else(|| {
            damaged(format!("buffer view {} runs past the end of its data", index.0))
        })
    }

    pub fn column(&self, accessor: Option<Whole>) -> Result<Option<Column<'_>>, ModelError> {
        accessor.map(|index| self.open(index)).transpose()
    }

    pub fn open(&self, index: Whole) -> Result<Column<'_>, ModelError> {
        let accessor = item(&self.document.accessors, index, "accessor")?;
        let dense = accessor.buffer_view.map(|_| self.dense(accessor)).transpose()?;
        let sparse = accessor.sparse.as_ref().map(|sparse| self.sparse(accessor, sparse));
        Ok(Column { dense, sparse: sparse.transpose()?, count: accessor.count.0 })
    }

    fn sparse(&self, whole: &Accessor, sparse: &Sparse) -> Result<[Dense<'_>; 2], ModelError> {
        let count = sparse.count;
        let indices = Accessor { count, shape: "SCALAR".into(), ..sparse.indices.clone() };
        let Accessor { buffer_view, byte_offset, .. } = sparse.values;
        let values = Accessor { count, buffer_view, byte_offset, ..whole.clone() };
        Ok([self.dense(&indices)?, self.dense(&values)?])
    }

    fn dense(&self, accessor: &Accessor) -> Result<Dense<'_>, ModelError> {
        let problem = |what: &str| damaged(format!("an accessor {what}"));
        let view = accessor.buffer_view.ok_or_else(|| problem("has no data"))?;
        let shapes = ["SCALAR", "VEC2", "VEC3", "VEC4"];
        let components = 1 + shapes
            .iter()
            .position(|shape| *shape == accessor.shape)
            .ok_or_else(|| problem("is not a list of numbers or vectors"))?;
        let encoding = accessor.component_type.0;
        let component_bytes = match encoding {
            BYTE | UNSIGNED_BYTE => 1,
            SHORT | UNSIGNED_SHORT => 2,
            UNSIGNED_INT | FLOAT => 4,
            _ => return Err(problem("has an unknown type of number")),
        };
        let bytes = self.view(view)?.get(accessor.byte_offset.0..).unwrap_or_default();
        let element_bytes = components * component_bytes;
        let stride = self.document.buffer_views[view.0].byte_stride.0.max(element_bytes);
        let room = bytes.len().checked_sub(element_bytes).map_or(0, |spare| spare / stride + 1);
        let Accessor { normalized, count: Whole(count), .. } = *accessor;
        if count > room {
            return Err(problem("runs past the end of its data"));
        }
        Ok(Dense { bytes, stride, components, component_bytes, encoding, normalized, count })
    }
}

/// An accessor's elements.
pub struct Column<'a> {
    /// Without it they are zero.
    dense: Option<Dense<'a>>,
    /// The rising indices of the elements that are replaced, and their values.
    sparse: Option<[Dense<'a>; 2]>,
    pub count: usize,
}

impl Column<'_> {
    /// An element, with 1 for the components that it lacks.
    pub fn get(&self, index: usize) -> Result<Vec4, ModelError> {
        if index >= self.count {
            return Err(damaged(format!("a triangle uses vertex {index} of only {}", self.count)));
        }
        let replaced = self
            .sparse
            .as_ref()
            .and_then(|[indices, values]| Some(values.get(indices.find(index)?)));
        Ok(replaced.or_else(|| Some(self.dense.as_ref()?.get(index))).unwrap_or_default())
    }
}

/// Elements that are all known to lie inside a buffer.
struct Dense<'a> {
    bytes: &'a [u8],
    stride: usize,
    components: usize,
    component_bytes: usize,
    encoding: usize,
    normalized: bool,
    count: usize,
}

impl Dense<'_> {
    fn get(&self, index: usize) -> Vec4 {
        let mut element = Vec4::ONE;
        for component in 0..self.components {
            element[component] =
                self.number(&self.bytes[index * self.stride + component * self.component_bytes..]);
        }
        element
    }

    /// Where a number is among rising ones.
    fn find(&self, wanted: usize) -> Option<usize> {
        let mut range = 0..self.count;
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match (self.get(middle).x as usize).cmp(&wanted) {
                std::cmp::Ordering::Less => range.start = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => range.end = middle,
            }
        }
        None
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
