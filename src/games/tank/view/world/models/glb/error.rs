//! Why a model is refused, its limits, and how the command line says it.

use std::fmt;

use crate::platform::pack::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModelError {
    NotGltf,
    Version(usize),
    Cut,
    /// With the details, for its author.
    Damaged(String),
    /// With the name of the compression or extension.
    Unsupported(String),
    NoTriangles,
    NoSize,
    Triangles(usize),
    Parts,
    Textures,
    Buffers,
    TextureSize(u32, u32),
    /// With the details.
    Texture(String),
    /// A file that it needs cannot be had.
    Beside {
        name: String,
        error: FileError,
    },
}

impl ModelError {
    pub const TRIANGLE_LIMIT: usize = 500_000;
    /// Nodes may share a mesh, so a small file could otherwise ask for endless work.
    pub const PART_LIMIT: usize = 10_000;
    pub const TEXTURE_LIMIT: usize = 32;
    pub const SIDE_LIMIT: u32 = 8192;
    /// Buffers may all name one large file.
    pub const BUFFER_BYTES_LIMIT: usize = 64 << 20;
}

pub fn damaged(details: impl fmt::Display) -> ModelError {
    ModelError::Damaged(details.to_string())
}

impl fmt::Display for ModelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotGltf => write!(out, "not a glTF file; export it as .glb"),
            Self::Version(version) => {
                write!(out, "glTF version {version} is not supported; export version 2")
            }
            Self::Cut => write!(out, "the file is cut short"),
            Self::Damaged(details) => write!(out, "it is damaged: {details}"),
            Self::Unsupported(what) => {
                write!(
                    out,
                    "it uses {}, which is not supported; export without it",
                    what.escape_debug()
                )
            }
            Self::NoTriangles => write!(out, "it holds no triangles"),
            Self::NoSize => write!(out, "it has no size"),
            Self::Triangles(count) => {
                write!(out, "it has {count} triangles; the limit is {}", Self::TRIANGLE_LIMIT)
            }
            Self::Parts => write!(out, "it has more than the limit of {} parts", Self::PART_LIMIT),
            Self::Textures => {
                write!(out, "it has more than the limit of {} colour textures", Self::TEXTURE_LIMIT)
            }
            Self::Buffers => {
                write!(out, "its buffers pass the limit of {} MiB", Self::BUFFER_BYTES_LIMIT >> 20)
            }
            Self::TextureSize(width, height) => write!(
                out,
                "a texture is {width}x{height} pixels; the limit is {} a side",
                Self::SIDE_LIMIT
            ),
            Self::Texture(details) => write!(out, "a texture cannot be read: {details}"),
            Self::Beside { name, error } => write!(out, "it needs {name:?}: {error}"),
        }
    }
}
