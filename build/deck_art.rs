//! Packs SlayDeck's SVG drawings into the compact form that the game tessellates.

#[path = "deck_first_art.rs"]
mod first;
#[path = "../src/games/deck/view/world/format.rs"]
mod format;
#[path = "deck_shapes.rs"]
mod shapes;

use std::fs;
use std::path::{Path, PathBuf};

pub use format::LATE_FILE;
use format::*;
use roxmltree::{Document, Node};
use svgtypes::{NumberListParser, Transform, ViewBox};

const MOST_NESTED_USES: u32 = 8;

pub struct Packed {
    pub first: Vec<u8>,
    pub late: Vec<u8>,
}

struct Drawing {
    view: ViewBox,
    traits: u32,
    nodes: Vec<u8>,
}

/// Packs every `FOLDER/ID.svg` under `root`. An error names the file and line.
pub fn pack(root: &Path) -> Result<Packed, String> {
    let mut files = Vec::new();
    for folder in entries(root)?.iter().filter(|path| path.is_dir()) {
        files.extend(
            entries(folder)?
                .into_iter()
                .filter(|path| path.extension().is_some_and(|end| end == "svg")),
        );
    }
    let mut packer =
        Packer { names: files.iter().map(|file| name_of(file)).collect(), ..Packer::default() };
    let mut drawings = Vec::new();
    for file in &files {
        packer.uses.push(Vec::new());
        let drawing = fs::read_to_string(file)
            .map_err(|error| error.to_string())
            .and_then(|svg| packer.drawing(&svg));
        drawings.push(drawing.map_err(|error| format!("{}: {error}", file.display()))?);
    }
    if let Some(index) =
        (0..files.len()).find(|&index| !packer.ends_within(index, MOST_NESTED_USES))
    {
        let file = files[index].display();
        return Err(format!(
            "{file}: its parts use each other, or nest over {MOST_NESTED_USES} deep"
        ));
    }
    packer.number(packer.colours.len() as u32);
    packer.bytes.extend(packer.colours.iter().flatten());
    packer.number(files.len() as u32);
    let first = first::with_their_parts(&packer.names, &packer.uses);
    let mut late = Vec::new();
    for ((file, Drawing { view, traits, nodes }), is_first) in files.iter().zip(drawings).zip(first)
    {
        packer.block(name_of(file).as_bytes());
        for side in [view.x, view.y, view.w, view.h] {
            packer.signed(side, GRID);
        }
        packer.number(traits | bit(!is_first, LATE));
        packer.number(nodes.len() as u32);
        if is_first { &mut packer.bytes } else { &mut late }.extend(nodes);
    }
    Ok(Packed { first: packer.bytes, late })
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed =
        fs::read_dir(folder).and_then(|list| list.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listed.map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// `cards/Strike` for `…/cards/Strike.svg`.
fn name_of(file: &Path) -> String {
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default();
    format!("{}/{}", folder.display(), file.file_stem().unwrap_or_default().display())
}

#[derive(Default)]
struct Packer {
    names: Vec<String>,
    /// For each drawing so far, the drawings that it uses.
    uses: Vec<Vec<usize>>,
    colours: Vec<[u8; 3]>,
    bytes: Vec<u8>,
}

impl Packer {
    fn ends_within(&self, drawing: usize, depth: u32) -> bool {
        self.uses[drawing].iter().all(|&part| depth > 0 && self.ends_within(part, depth - 1))
    }

    fn number(&mut self, mut value: u32) {
        while value >= 0x80 {
            self.bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bytes.push(value as u8);
    }

    fn signed(&mut self, value: f64, steps: f32) {
        let whole = (value * f64::from(steps)).round() as i32;
        self.number(((whole << 1) ^ (whole >> 31)) as u32);
    }

    fn block(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u32);
        self.bytes.extend(bytes);
    }

    fn drawing(&mut self, svg: &str) -> Result<Drawing, String> {
        let document = Document::parse(svg).map_err(|error| error.to_string())?;
        let root = document.root_element();
        let view: ViewBox =
            parsed(root, "viewBox")?.ok_or_else(|| fault(root, "needs a viewBox"))?;
        let traits = bit(has_class(root, "faces-right"), FACES_RIGHT)
            | bit(has_class(root, "hovers"), HOVERS);
        self.children(root)?;
        Ok(Drawing { view, traits, nodes: std::mem::take(&mut self.bytes) })
    }

    fn children(&mut self, parent: Node) -> Result<(), String> {
        for node in parent.children().filter(Node::is_element) {
            match node.tag_name().name() {
                "defs" | "clipPath" | "title" | "desc" | "metadata" | "namedview" => {}
                "g" if node.has_attribute("clip-path") => {
                    self.number(MARKINGS);
                    self.children(node)?;
                }
                "g" => {
                    self.group(GROUP, node)?;
                    self.children(node)?;
                }
                "use" => self.part(node)?,
                "path" | "ellipse" | "circle" | "rect" if node.has_attribute("transform") => {
                    return Err(fault(node, "cannot take a transform: put it in a <g>"));
                }
                "path" => self.path(node)?,
                "ellipse" => self.ellipse(node, ["cx", "cy", "rx", "ry"])?,
                "circle" => self.ellipse(node, ["cx", "cy", "r", "r"])?,
                "rect" => {
                    let [x, y, w, h] = numbers(node, ["x", "y", "width", "height"])?;
                    let corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
                        .map(|(x, y)| (CORNER, x, y));
                    self.outline(POLYGON, node, &corners)?;
                }
                _ => {
                    return Err(fault(
                        node,
                        "is not in the SVG subset (see docs/make/deck-art.md)",
                    ));
                }
            }
        }
        self.number(END);
        Ok(())
    }

    fn part(&mut self, node: Node) -> Result<(), String> {
        let href = node
            .attributes()
            .find(|attribute| attribute.name() == "href")
            .map_or("", |href| href.value());
        let file = href.split(".svg").next().unwrap_or_default();
        let index =
            self.names.iter().position(|name| Some(name.as_str()) == file.strip_prefix("../"));
        let index = index.ok_or_else(|| {
            fault(node, &format!("names no drawing like ../parts/ID.svg#art: {href}"))
        })?;
        if let Some(uses) = self.uses.last_mut() {
            uses.push(index);
        }
        self.group(USE, node)?;
        self.number(index as u32);
        Ok(())
    }

    fn group(&mut self, tag: u32, node: Node) -> Result<(), String> {
        let matrix: Option<Transform> = parsed(node, "transform")?;
        let colour = node.attribute("color");
        let opacity = parsed::<f64>(node, "opacity")?;
        let motion = MOTIONS.iter().position(|(class, _)| has_class(node, class));
        self.number(tag);
        self.number(
            bit(matrix.is_some(), HAS_MATRIX)
                | bit(colour.is_some(), HAS_COLOUR)
                | bit(opacity.is_some(), HAS_OPACITY)
                | bit(motion.is_some(), HAS_MOTION)
                | bit(has_class(node, "silhouette"), SILHOUETTE),
        );
        if let Some(matrix) = matrix {
            [matrix.a, matrix.b, matrix.c, matrix.d]
                .into_iter()
                .for_each(|term| self.signed(term, MATRIX_STEPS));
            [matrix.e, matrix.f].into_iter().for_each(|term| self.signed(term, GRID));
        }
        if let Some(colour) = colour {
            self.colour(node, colour)?;
        }
        if let Some(opacity) = opacity {
            self.signed(opacity, FINE_STEPS);
        }
        if let Some(motion) = motion {
            let pivot = NumberListParser::from(node.attribute("data-pivot").unwrap_or_default());
            let [Ok(x), Ok(y)] = pivot.collect::<Vec<_>>()[..] else {
                return Err(fault(node, "moves, so it needs data-pivot=\"X Y\""));
            };
            self.number(motion as u32);
            self.signed(x, GRID);
            self.signed(y, GRID);
        }
        Ok(())
    }
}

fn bit(set: bool, bit: u32) -> u32 {
    if set { bit } else { 0 }
}

fn has_class(node: Node, class: &str) -> bool {
    node.attribute("class")
        .is_some_and(|classes| classes.split_whitespace().any(|name| name == class))
}

fn parsed<T: std::str::FromStr>(node: Node, name: &str) -> Result<Option<T>, String> {
    let value = node.attribute(name).map(str::parse).transpose();
    value.map_err(|_| fault(node, &format!("has an unreadable {name}")))
}

fn numbers(node: Node, names: [&str; 4]) -> Result<[f64; 4], String> {
    let [a, b, c, d] = names.map(|name| parsed(node, name).map(Option::unwrap_or_default));
    Ok([a?, b?, c?, d?])
}

fn fault(node: Node, what: &str) -> String {
    format!(
        "line {}: <{}> {what}",
        node.document().text_pos_at(node.range().start).row,
        node.tag_name().name()
    )
}
