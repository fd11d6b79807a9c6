//! Small GLB files built in code, for tests and fuzzing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

pub const JPEG: &[u8] = include_bytes!("../../../../../../../tests/data/orange.jpg");
pub const ORANGE: [u8; 3] = [200, 100, 50];
pub const FLOAT: u32 = 5126;

pub struct File {
    pub document: Value,
    pub binary: Vec<u8>,
}

impl File {
    /// One triangle that faces +z, with no normals.
    pub fn triangle() -> Self {
        let document = json!({
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": {} }] }],
            "buffers": [{}], "bufferViews": [], "accessors": [],
        });
        Self { document, binary: Vec::new() }.floats(
            "POSITION",
            3,
            &[0., 0., 0., 1., 0., 0., 0., 1., 0.],
        )
    }

    pub fn with(mut self, key: &str, value: Value) -> Self {
        self.document[key] = value;
        self
    }

    pub fn push(&mut self, list: &str, value: Value) -> usize {
        let list = self.document[list].as_array_mut().unwrap();
        list.push(value);
        list.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend(bytes);
        self.push("bufferViews", view)
    }

    pub fn attribute(mut self, name: &str, mut accessor: Value, bytes: &[u8]) -> Self {
        accessor["bufferView"] = self.view(bytes).into();
        let index = self.push("accessors", accessor);
        self.document["meshes"][0]["primitives"][0]["attributes"][name] = index.into();
        self
    }

    pub fn floats(self, name: &str, width: usize, numbers: &[f32]) -> Self {
        let bytes: Vec<_> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        let shape = format!("VEC{width}");
        let count = numbers.len() / width;
        self.attribute(
            name,
            json!({ "componentType": FLOAT, "type": shape, "count": count }),
            &bytes,
        )
    }

    /// The texture is moved half a turn along u, and doubled.
    pub fn textured(mut self, picture: &[u8]) -> Self {
        let view = self.view(picture);
        let moved = json!({ "KHR_texture_transform": { "offset": [0.5, 0], "scale": [2, 2] } });
        let surface = json!({ "baseColorTexture": { "index": 0, "extensions": moved } });
        self.document["meshes"][0]["primitives"][0]["material"] = 0.into();
        self.floats("TEXCOORD_0", 2, &[0., 0., 1., 0., 0., 1.])
            .with("images", json!([{ "bufferView": view }]))
            .with("textures", json!([{ "source": 0 }]))
            .with("materials", json!([{ "pbrMetallicRoughness": surface }]))
    }

    /// The triangle, with its last corner moved up to 7 by a sparse accessor.
    pub fn sparse() -> Self {
        let mut file = Self::triangle();
        let indices = json!({ "bufferView": file.view(&[2]), "componentType": 5121 });
        let values =
            json!({ "bufferView": file.view(&[0., 7., 0.].map(f32::to_le_bytes).concat()) });
        file.document["accessors"][0]["sparse"] =
            json!({ "count": 1, "indices": indices, "values": values });
        file
    }

    /// As a `.gltf` file with its buffer inside.
    pub fn text(self) -> Vec<u8> {
        let uri = format!("data:application/octet-stream;base64,{}", STANDARD.encode(&self.binary));
        self.with("buffers", json!([{ "uri": uri }])).document.to_string().into()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let text = self.document.to_string().into_bytes();
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [
            *b"glTF",
            word(2),
            word(28 + text.len() + self.binary.len()),
            word(text.len()),
            *b"JSON",
        ];
        [header.concat(), text, [word(self.binary.len()), *b"BIN\0"].concat(), self.binary.clone()]
            .concat()
    }
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&ORANGE.repeat((width * height) as usize))
        .unwrap();
    file
}

pub fn webp() -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = image_webp::WebPEncoder::new(&mut file);
    encoder.encode(&ORANGE.repeat(256), 16, 16, image_webp::ColorType::Rgb8).unwrap();
    file
}

pub fn pictures() -> [Vec<u8>; 3] {
    [png(8, 8), JPEG.into(), webp()]
}

pub fn textured(picture: &[u8]) -> Vec<u8> {
    File::triangle().textured(picture).bytes()
}
