//! Why a rider chose its queue: the routes that it weighed, and what each would take.

use crate::games::lift::controls::Focus;
use crate::games::lift::sim::{Lift, Route, Whereabouts};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::widgets::{self, cut_near};
use crate::games::lift::view::text;
use crate::games::lift::view::world::signs;
use crate::ui::{Icon, Rect, Text, Ui, tr};

const MOST_ROUTES: usize = 6;
const HEADER: f32 = 42.0;
const REASON: f32 = 34.0;
/// For a route's tick and its time.
const ROUTE_MARGINS: f32 = 82.0;
/// Of the screen's height. The rest show their times on the building.
const MOST_ROUTES_SHARE: f32 = 0.18;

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
}

fn route_style(ui: &Ui, route: &Route) -> Text {
    Text::new(12.0, if route.chosen { ui.theme.ink } else { ui.theme.muted }).wrap()
}

impl RiderPanel {
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Keeps up with the rider in focus.
    pub fn follow(&mut self, lift: &Lift, focus: Focus) {
        self.routes = match focus {
            Focus::Rider(id) => weighed_routes(lift, id),
            _ => Vec::new(),
        };
    }

    /// Each route that there is room for, with its words and its height. The rider's own and the quickest come before the rest.
    fn rows(&self, ui: &Ui, lift: &Lift, width: f32) -> Vec<(&Route, String, f32)> {
        let row = |route| {
            let words = text::route(lift, route);
            let height = ui.measure(&words, width - ROUTE_MARGINS, route_style(ui, route)).y + 6.0;
            (route, words, height)
        };
        let mut rows: Vec<_> = self.routes.iter().map(row).collect();
        let room = ui.safe.h * MOST_ROUTES_SHARE;
        while rows.len() > 2 && rows.iter().map(|row| row.2).sum::<f32>() > room {
            rows.remove(rows.iter().rposition(|(route, ..)| !route.chosen).unwrap_or(2));
        }
        rows
    }

    pub fn height(&self, ui: &Ui, lift: &Lift, width: f32) -> f32 {
        HEADER + REASON + self.rows(ui, lift, width).iter().map(|row| row.2).sum::<f32>()
    }

    pub fn show(&self, ui: &mut Ui, lift: &Lift, editor: &mut Editor, id: u32, mut rect: Rect) {
        let Some((rider, whereabouts)) = lift.riders().find(|(rider, _)| rider.id == id) else {
            return;
        };
        ui.surface("lift.rider", "", rect);
        let rows = self.rows(ui, lift, rect.w);
        let theme = ui.theme;
        let mut top = rect.cut_top(HEADER);
        let cross = cut_near(ui, &mut top, 42.0);
        if widgets::icon_key(ui, "lift.deselect", &tr!("close"), cross, Icon::Close, theme.muted) {
            editor.set_focus(Focus::Nothing);
        }
        let company = company(lift, whereabouts);
        if company.len() > 1 {
            let key = cut_near(ui, &mut top, 42.0);
            let label = tr!("lift.rider.next");
            if widgets::icon_key(ui, "lift.rider.next", &label, key, Icon::Forward, theme.ink) {
                let next = next_after(&company, Focus::Rider(id));
                editor.set_focus(next.map_or(Focus::Nothing, Focus::Rider));
            }
        }
        signs::facility(ui, rider.colour, top.cut_left(38.0).centre(), 24.0);
        let wish = text::wish(lift, rider, whereabouts);
        ui.text(&wish, top, Text::new(15.0, theme.ink).bold().wrap());
        let reason = text::reason(lift, rider, lift.reason(rider, whereabouts, &self.routes));
        let style = Text::new(13.0, theme.accent).wrap().top();
        ui.text(&reason, rect.cut_top(REASON).inset_xy(7.0, 0.0), style);
        for (route, words, height) in rows {
            let mut row = rect.cut_top(height);
            if route.chosen {
                ui.round_rect(row.inset_xy(2.0, 0.0), 8.0, theme.raised);
                ui.icon(Icon::Check, Rect { w: 26.0, ..row }.centre(), 12.0, theme.ink);
            }
            row.cut_left(24.0);
            let time = row.cut_right(ROUTE_MARGINS - 24.0).inset_xy(8.0, 0.0);
            let style = route_style(ui, route);
            ui.text(
                &text::seconds(route.total_ms),
                time,
                Text::new(14.0, style.color).bold().right(),
            );
            ui.text(&words, row, style);
        }
    }
}
