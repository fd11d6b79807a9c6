//! The map of the career: the sites along one line, each with its stars or its lock.

use super::{career, emblem, page};
use crate::games::lift::sim::{Catalogue, ListedSite};
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::style::{GOLD, INK, PAPER};
use crate::games::lift::view::world::noise;
use crate::games::lift::view::world::signs::{self, Sign};
use crate::games::lift::view::{Host, text};
use crate::ui::{Color, Rect, Text, Ui, Vec2, WidgetKind, tr, vec2};

const SEA: Color = Color::hex(0xa6d3e2);
const SHALLOWS: Color = Color::hex(0xc3e4ea);
const LAND: Color = Color::hex(0xf1eedb);
const WOODS: Color = Color::hex(0xc9ddb6);
const LEAST_CELL_HEIGHT: f32 = 104.0;

pub enum MapChoice {
    Site(String),
    Close,
}

pub fn show(ui: &mut Ui, host: &Host, current_id: &str) -> Option<MapChoice> {
    let catalogue = Catalogue::current();
    let sites = catalogue.sites();
    draw_country(ui);
    let mut page = page::show(ui, "lift.map", &tr!("lift.sites"));
    let tally = format!("{} / {}", career::all_stars(host), 3 * Catalogue::plain().sites().len());
    let taken = ui.text(&tally, page.heading, Text::new(18.0, INK).bold().right());
    signs::star(ui, taken.at(0.0, 0.5) - vec2(15.0, 0.0), 21.0, true, PAPER);
    let switch = widgets::cut_near(ui, &mut page.footer, 300.0);
    widgets::card(ui, switch);
    let mut is_open = ui.prefs.opens_everything;
    ui.toggle("lift.map.open", switch.inset_xy(10.0, 0.0), &tr!("lift.map.open"), &mut is_open);
    ui.prefs.opens_everything = is_open;

    let columns = page::columns_for(page.body, sites.len(), &[3, 4, 6]);
    let rows = sites.len().div_ceil(columns);
    let height = page.body.h.max(LEAST_CELL_HEIGHT * rows as f32);
    let chosen = ui.scroll("lift.map.sites", page.body, height, |ui, area| {
        // The line winds up from the thumb.
        let cell = |index: usize| {
            let row = index / columns;
            let along = index % columns;
            let column = if row.is_multiple_of(2) { along } else { columns - 1 - along };
            area.row(rows - 1 - row, rows, 0.0).column(column, columns, 0.0)
        };
        let cells = Vec::from_iter((0..sites.len()).map(cell));
        draw_line(ui, host, sites, &cells);
        let mut chosen = None;
        for (site, &cell) in sites.iter().zip(&cells) {
            if stop(ui, host, site, cell, site.id == current_id) {
                chosen = Some(MapChoice::Site(site.id.clone()));
            }
        }
        chosen
    });
    chosen.or(page.is_closed.then_some(MapChoice::Close))
}

fn draw_country(ui: &mut Ui) {
    const CORNERS: u32 = 56;
    let screen = ui.screen;
    let land = ui.safe.at_most(980.0, 820.0).inset_xy(-6.0, 26.0);
    ui.rect(screen, SEA);
    for (grow, color) in [(12.0, SHALLOWS), (0.0, LAND)] {
        let coast = (0..CORNERS).map(|corner| {
            let way = Vec2::from_angle(std::f32::consts::TAU * corner as f32 / CORNERS as f32);
            // Between an oval and the box round it.
            let squared = way / (way.x.powi(6) + way.y.powi(6)).powf(1.0 / 6.0);
            let bay = 13.0 * (corner as f32 * 0.9).sin() + 9.0 * noise(corner, 30);
            land.centre() + squared * land.size() / 2.0 + way * (grow - bay)
        });
        ui.polygon(&Vec::from_iter(coast), color);
    }
    let bend = |step: u8| {
        let down = f32::from(step) / 20.0;
        land.at(0.08 + 0.86 * down + 0.06 * (down * 11.0).sin(), 0.02 + 0.96 * down)
    };
    ui.polyline(&Vec::from_iter((0..=20).map(bend)), 9.0, SHALLOWS);
    for wood in 0..26 {
        let at = land.inset(34.0).at(noise(wood, 31), noise(wood, 32));
        for offset in [vec2(0.0, 0.0), vec2(9.0, 4.0), vec2(-6.0, 7.0)] {
            ui.circle(at + offset, 6.0 + 3.0 * noise(wood, 33), WOODS);
        }
    }
}

/// The centre and the radius of a cell's emblem, over its name and its stars.
fn medal(cell: Rect) -> (Vec2, f32) {
    let radius = ((cell.h - 52.0) / 2.0).min(cell.w * 0.32).min(56.0);
    (cell.centre() - vec2(0.0, 21.0), radius)
}

/// Solid as far as the sites are open.
fn draw_line(ui: &mut Ui, host: &Host, sites: &[ListedSite], cells: &[Rect]) {
    for (pair, site) in cells.windows(2).zip(&sites[1..]) {
        let [(from, radius), (to, _)] = [pair[0], pair[1]].map(medal);
        let is_open = career::stars_lacking(ui, host, site).is_none();
        let color = if is_open { ui.theme.accent } else { INK.mix(LAND, 0.8) };
        // Between rows it swings out round the name.
        let outward =
            (from.x - ui.screen.centre().x).signum() * (radius + 4.0).max(pair[0].w * 0.45);
        let swing = vec2(if from.y == to.y { 0.0 } else { outward }, 0.0);
        ui.round_line(&[from, from + swing, to + swing, to], 5.0, color);
    }
}

/// Gives whether it was chosen.
fn stop(ui: &mut Ui, host: &Host, site: &ListedSite, cell: Rect, is_current: bool) -> bool {
    let name = text::site(&site.id);
    let kind = if is_current { WidgetKind::Primary } else { WidgetKind::Button };
    let response = ui.hit_as(kind, &format!("lift.map.{}", site.id), &name, cell);
    let (centre, radius) = medal(cell);
    if is_current || response.held || response.hovered {
        ui.circle(centre, radius + 6.5, GOLD);
    }
    let file = site.file.clone().unwrap_or_default();
    emblem::draw(ui, &file.site, centre, radius);
    let mut words = Rect { y: centre.y + radius + 5.0, h: 44.0, ..cell.inset_xy(8.0, 0.0) };
    let style = Text::new(13.0, INK).bold().centre().wrap();
    let name = text::shortened(ui, &name, 1.5 * words.w);
    let height = ui.measure(&name, words.w, style).y.min(29.0);
    ui.text(&name, words.cut_top(height), style);
    let marks = words.cut_top(15.0);
    if career::stars_lacking(ui, host, site).is_some() {
        ui.circle(centre, radius, LAND.alpha(0.55));
        ui.circle(centre, 15.0, INK);
        Sign::Lock.draw(ui, centre - vec2(0.0, 1.0), 16.0, PAPER);
        signs::star(ui, marks.centre() - vec2(10.0, 0.0), 14.0, true, PAPER);
        ui.text_at(&file.stars_to_open.to_string(), marks.centre(), Text::new(13.0, INK).bold());
    } else {
        career::star_row(ui, marks, career::stars(host, site), INK.alpha(0.18));
    }
    let met = file.challenges.iter().filter(|it| host.profile.has_met(&site.id, it.twist));
    for (_, down) in met.zip([0.0, 19.0]) {
        let corner = centre + vec2(radius * 0.85 + down * 0.25, -radius * 0.65 + down);
        ui.circle(corner, 9.0, GOLD);
        Sign::Flag.draw(ui, corner, 10.0, INK);
    }
    if response.focused {
        ui.focus_ring(cell.inset(2.0), 14.0);
    }
    response.tapped
}
