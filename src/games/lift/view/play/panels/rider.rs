//! Why a rider chose its queue: the routes that it weighed, and what each would take.

use super::deselect_key;
use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Item, Lift, Rider, Route, Way, Whereabouts};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets;
use crate::games::lift::view::play::widgets::{KeyFace, cut_near};
use crate::games::lift::view::style::INK;
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs;
use crate::games::lift::view::world::signs::Sign;
use crate::ui::{Icon, Rect, Text, Ui, tr};

const MOST_ROUTES: usize = 6;
const ROW: f32 = 24.0;
const STEP: f32 = 49.0;

/// The quickest few, which always include the rider's own.
fn weighed_routes(lift: &Lift, rider: u32) -> Vec<Route> {
    let mut routes = lift.explain(rider);
    while routes.len() > MOST_ROUTES {
        routes.remove(routes.iter().rposition(|route| !route.chosen).unwrap_or(MOST_ROUTES));
    }
    routes
}

/// Everyone in the same floor's queue, or in the same car.
pub fn company(lift: &Lift, of: Whereabouts) -> Vec<u32> {
    use Whereabouts::{Riding, Waiting};
    let is_with = |at| match (of, at) {
        (Waiting { place: one, .. }, Waiting { place: other, .. }) => one == other,
        (Riding { shaft: one, .. }, Riding { shaft: other, .. }) => one == other,
        _ => false,
    };
    lift.riders().filter(|&(_, at)| is_with(at)).map(|(rider, _)| rider.id).collect()
}

/// The rider behind the one in focus, or the first.
pub fn next_after(company: &[u32], focus: Focus) -> Option<u32> {
    let current = company.iter().position(|&id| focus == Focus::Rider(id));
    company.get(current.map_or(0, |at| (at + 1) % company.len())).copied()
}

#[derive(Default)]
pub struct RiderPanel {
    /// Of the rider in focus.
    routes: Vec<Route>,
    /// The last rider that the camera moved clear of the panel, and how much that covered.
    revealed: Option<(u32, f32)>,
}

impl RiderPanel {
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Keeps up with the rider in focus. Gives it when the camera should move it clear of the panel.
    pub fn follow(&mut self, lift: &Lift, focus: Focus, covered: f32) -> Option<u32> {
        let Focus::Rider(id) = focus else {
            self.routes.clear();
            return None;
        };
        self.routes = weighed_routes(lift, id);
        (self.revealed.replace((id, covered)) != Some((id, covered))).then_some(id)
    }

    /// Gives its top, since it grows upward with the number of routes.
    pub fn show(&self, ui: &mut Ui, lift: &Lift, editor: &mut Editor, id: u32, slot: Rect) -> f32 {
        let Some((rider, whereabouts)) = lift.riders().find(|(rider, _)| rider.id == id) else {
            return slot.y;
        };
        let height = 56.0 + ROW * self.routes.len().max(2) as f32;
        let rect = Rect { y: slot.bottom() - height, h: height, ..slot };
        widgets::solid_card(ui, "lift.rider", rect);
        let mut rest = rect.inset(2.0);
        let mut top = rest.cut_top(48.0);
        deselect_key(ui, editor, &mut top);
        let company = company(lift, whereabouts);
        if company.len() > 1 {
            let key = cut_near(ui, &mut top, 44.0);
            if widgets::key(ui, "lift.rider.next", &tr!("lift.rider.next"), key, KeyFace::Raised).0
            {
                let next = next_after(&company, Focus::Rider(id));
                editor.set_focus(next.map_or(Focus::Nothing, Focus::Rider));
            }
            ui.icon(Icon::Forward, key.centre(), 17.0, INK);
        }
        signs::facility(ui, rider.colour, top.cut_left(36.0).at(0.38, 0.5), 26.0);
        top = top.inset_xy(0.0, 4.0);
        let wish = tr!("lift.rider.wants", facility = text::facility(rider.colour));
        ui.text(&wish, top.cut_top(22.0), Text::new(16.0, INK).bold());
        let reason = match (whereabouts, self.routes.first()) {
            (_, None) => "no_route",
            (Whereabouts::Riding { .. } | Whereabouts::Walking { .. }, _) => "under_way",
            _ if self.routes.len() == 1 => "only",
            (_, Some(first)) if first.chosen => "quickest",
            _ => "stays",
        };
        ui.text(&tr!(&format!("lift.rider.{reason}")), top, Text::new(13.0, ui.theme.muted));
        rest = rest.inset_xy(8.0, 0.0);
        if self.routes.is_empty() {
            ui.text(&why_stranded(lift, rider), rest, Text::new(13.0, INK).wrap());
        }
        self.routes.iter().for_each(|route| route_row(ui, lift, route, rest.cut_top(ROW)));
        rect.y
    }
}

fn why_stranded(lift: &Lift, rider: &Rider) -> String {
    match lift.missing_stop(rider) {
        Some(place) => tr!("lift.news.no_stop", place = text::short_place(lift, place)),
        None => tr!("lift.rider.no_route.how"),
    }
}

fn route_row(ui: &mut Ui, lift: &Lift, route: &Route, mut row: Rect) {
    let ink = if route.chosen { INK } else { ui.theme.muted };
    if route.chosen {
        ui.round_rect(row.inset_xy(-3.0, 0.0), 8.0, ui.theme.raised);
        ui.icon(Icon::Check, Rect { w: 18.0, ..row }.centre(), 13.0, ink);
    }
    row.cut_left(20.0);
    ui.text(
        &text::seconds(route.total_ms),
        row.cut_right(48.0),
        Text::new(14.0, ink).bold().right(),
    );
    let room = (row.w / STEP) as usize;
    for (index, leg) in route.legs.iter().enumerate().take(room) {
        let mut step = row.cut_left(STEP);
        if index + 1 == room && route.legs.len() > room {
            ui.text("…", step, Text::new(13.0, ink));
            break;
        }
        let centre = step.cut_left(20.0).centre();
        match leg.way {
            Way::Lift(id) => signs::badge(ui, text::letter_of(lift, id), centre, 9.0),
            Way::Escalator => Sign::Item(Item::Escalator).draw(ui, centre, 16.0, INK),
            Way::Bridge => Sign::Item(Item::Bridge).draw(ui, centre, 15.0, INK),
            Way::Street => Sign::Walk.draw(ui, centre, 16.0, INK),
        }
        ui.icon(Icon::Forward, step.cut_left(8.0).centre(), 9.0, ink);
        ui.text(&leg.to.floor.to_string(), step, Text::new(13.0, ink).bold());
    }
    let Some(first) = route.legs.first().filter(|leg| leg.wait_ms > 0) else { return };
    let wait = text::seconds(first.wait_ms);
    let style = Text::new(12.0, ui.theme.muted).right();
    let wordings = [
        tr!("lift.rider.queue", wait = wait, ahead = route.queue_ahead),
        tr!("lift.rider.wait", wait = wait),
    ];
    if let Some(text) = wordings.iter().find(|text| ui.measure(text, f32::MAX, style).x <= row.w) {
        ui.text(text, row, style);
    }
}
