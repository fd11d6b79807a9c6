//! Packs one shape of a drawing: its outline, its style and its colours.

use roxmltree::Node;
use svgtypes::{Color, SimplePathSegment, SimplifyingPathParser};

use super::format::*;
use super::{Packer, bit, fault, has_class, numbers, parsed};

type Point = (u32, f64, f64);

impl Packer {
    pub(super) fn ellipse(&mut self, node: Node, attributes: [&str; 4]) -> Result<(), String> {
        self.style(ELLIPSE, node)?;
        numbers(node, attributes)?.into_iter().for_each(|value| self.signed(value, GRID));
        Ok(())
    }

    /// Each subpath becomes a shape of its own.
    pub(super) fn path(&mut self, node: Node) -> Result<(), String> {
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

    pub(super) fn outline(&mut self, tag: u32, node: Node, points: &[Point]) -> Result<(), String> {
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
        let fill = inherited("fill");
        let stroke = inherited("stroke");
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

    pub(super) fn colour(&mut self, node: Node, text: &str) -> Result<(), String> {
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
    let before = points[(at + points.len() - 1) % points.len()];
    let after = points[(at + 1) % points.len()];
    let (kind, x, y) = points[at];
    let off_middle = (before.1 + after.1 - 2.0 * x).abs() + (before.2 + after.2 - 2.0 * y).abs();
    (before.0, kind, after.0) == (QUADRATIC, CORNER, QUADRATIC) && off_middle < 0.1
}
