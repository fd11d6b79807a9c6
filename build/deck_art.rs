//! Packs SlayDeck's SVG drawings into the compact form that the game tessellates.

#[path = "../src/games/deck/view/world/format.rs"]
mod format;

use std::fs;
use std::path::{Path, PathBuf};

use format::*;
use roxmltree::{Document, Node};
use svgtypes::{
    Color, NumberListParser, SimplePathSegment, SimplifyingPathParser, Transform, ViewBox,
};

const MOST_NESTED_USES: u32 = 8;

/// Packs every `FOLDER/ID.svg` under `root`. An error names the file and line.
pub fn pack(root: &Path) -> Result<Vec<u8>, String> {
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
    for (file, drawing) in files.iter().zip(&drawings) {
        packer.block(name_of(file).as_bytes());
        packer.block(drawing);
    }
    Ok(packer.bytes)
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

type Point = (u32, f64, f64);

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

    fn drawing(&mut self, svg: &str) -> Result<Vec<u8>, String> {
        let document = Document::parse(svg).map_err(|error| error.to_string())?;
        let root = document.root_element();
        let view: ViewBox =
            parsed(root, "viewBox")?.ok_or_else(|| fault(root, "needs a viewBox"))?;
        for side in [view.x, view.y, view.w, view.h] {
            self.signed(side, GRID);
        }
        self.number(
            bit(has_class(root, "faces-right"), FACES_RIGHT)
                | bit(has_class(root, "hovers"), HOVERS),
        );
        self.children(root)?;
        Ok(std::mem::take(&mut self.bytes))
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
                _ => return Err(fault(node, "is not in the SVG subset (see docs/deck-art.md)")),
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
        let (colour, opacity) = (node.attribute("color"), parsed::<f64>(node, "opacity")?);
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

    fn ellipse(&mut self, node: Node, attributes: [&str; 4]) -> Result<(), String> {
        self.style(ELLIPSE, node)?;
        numbers(node, attributes)?.into_iter().for_each(|value| self.signed(value, GRID));
        Ok(())
    }

    /// Each subpath becomes a shape of its own.
    fn path(&mut self, node: Node) -> Result<(), String> {
        let mut points: Vec<Point> = Vec::new();
        for segment in SimplifyingPathParser::from(node.attribute("d").unwrap_or_default()) {
            match segment.map_err(|error| fault(node, &error.to_string()))? {
                SimplePathSegment::MoveTo { x, y } => {
                    self.outline(LINE, node, &points)?;
                    points = vec![(CORNER, x, y)];
                }
                SimplePathSegment::LineTo { x, y } => points.push((CORNER, x, y)),
                SimplePathSegment::Quadratic { x1, y1, x, y } => {
                    points.extend([(QUADRATIC, x1, y1), (CORNER, x, y)])
                }
                SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                    points.extend([(CUBIC, x1, y1), (CUBIC, x2, y2), (CORNER, x, y)]);
                }
                SimplePathSegment::ClosePath => {
                    if points.first() == points.last() {
                        points.pop();
                    }
                    self.outline(POLYGON, node, &std::mem::take(&mut points))?;
                }
            }
        }
        self.outline(LINE, node, &points)
    }

    fn outline(&mut self, tag: u32, node: Node, points: &[Point]) -> Result<(), String> {
        if points.len() < 2 {
            return Ok(());
        }
        let kept: Vec<Point> =
            (0..points.len()).filter(|&at| !is_implied(points, at)).map(|at| points[at]).collect();
        self.style(tag, node)?;
        self.number(kept.len() as u32);
        for four in kept.chunks(4) {
            self.bytes.push(four.iter().rev().fold(0, |kinds, point| kinds << 2 | point.0 as u8));
        }
        let mut last = [0.0; 2];
        for (_, x, y) in kept {
            let snapped = [x, y].map(|value| (value * f64::from(GRID)).round());
            (0..2).for_each(|axis| self.signed(snapped[axis] - last[axis], 1.0));
            last = snapped;
        }
        Ok(())
    }

    fn style(&mut self, tag: u32, node: Node) -> Result<(), String> {
        if node.has_attribute("style") {
            return Err(fault(node, "has a style: save with presentation attributes instead"));
        }
        let inherited = |name| {
            node.ancestors().find_map(|above| above.attribute(name)).filter(|&it| it != "none")
        };
        let (fill, stroke) = (inherited("fill"), inherited("stroke"));
        let opacity = parsed::<f64>(node, "opacity")?;
        let gradient =
            fill.and_then(|fill| fill.strip_prefix("url(#")?.strip_suffix(')')).map(|id| {
                let found =
                    node.document().descendants().find(|other| other.attribute("id") == Some(id));
                found.ok_or_else(|| fault(node, &format!("names no gradient: {id}")))
            });
        let gradient = gradient.transpose()?;
        let fade = match gradient {
            None => 0,
            Some(gradient) if gradient.has_tag_name("radialGradient") => FADES_OUT,
            Some(gradient) if gradient.attribute("y2") == Some("1") => FADES_DOWN,
            Some(_) => FADES_ACROSS,
        };
        self.number(tag);
        self.number(
            fade | bit(fill.is_some(), FILLED)
                | bit(stroke.is_some(), STROKED)
                | bit(opacity.is_some(), HAS_OPACITY)
                | bit(has_class(node, "lit"), LIT)
                | bit(inherited("stroke-linecap") == Some("square"), EVEN_STROKE),
        );
        match (gradient, fill) {
            (Some(gradient), _) => self.stops(gradient)?,
            (None, Some(fill)) => self.colour(node, fill)?,
            (None, None) => {}
        }
        if let Some(stroke) = stroke {
            let width = inherited("stroke-width").map_or(Ok(1.0), str::parse);
            self.colour(node, stroke)?;
            self.signed(
                width.map_err(|_| fault(node, "has a stroke-width that is not a number"))?,
                FINE_STEPS,
            );
        }
        if let Some(opacity) = opacity {
            self.signed(opacity, FINE_STEPS);
        }
        Ok(())
    }

    fn stops(&mut self, gradient: Node) -> Result<(), String> {
        let stops: Vec<Node> = gradient.children().filter(Node::is_element).collect();
        if stops.len() != 2 {
            return Err(fault(gradient, "needs exactly two stops"));
        }
        for stop in stops {
            self.colour(stop, stop.attribute("stop-color").unwrap_or("black"))?;
            self.signed(parsed(stop, "stop-opacity")?.unwrap_or(1.0), FINE_STEPS);
        }
        Ok(())
    }

    fn colour(&mut self, node: Node, text: &str) -> Result<(), String> {
        if text == "currentColor" {
            self.number(CURRENT_COLOUR);
            return Ok(());
        }
        let colour: Color =
            text.parse().map_err(|_| fault(node, &format!("has an unknown colour: {text}")))?;
        let rgb = [colour.red, colour.green, colour.blue];
        let index = self.colours.iter().position(|&known| known == rgb).unwrap_or_else(|| {
            self.colours.push(rgb);
            self.colours.len() - 1
        });
        self.number(CURRENT_COLOUR + 1 + index as u32);
        Ok(())
    }
}

/// Whether a point lies half way between two quadratic controls, where the reader puts one back.
fn is_implied(points: &[Point], at: usize) -> bool {
    let (before, after) =
        (points[(at + points.len() - 1) % points.len()], points[(at + 1) % points.len()]);
    let (kind, x, y) = points[at];
    let off_middle = (before.1 + after.1 - 2.0 * x).abs() + (before.2 + after.2 - 2.0 * y).abs();
    (before.0, kind, after.0) == (QUADRATIC, CORNER, QUADRATIC) && off_middle < 0.1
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
