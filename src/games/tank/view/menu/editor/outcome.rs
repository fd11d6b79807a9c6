//! What the results say of a score to beat: whether it fell, or that a test has set one.

use std::cmp::Ordering;

use super::feat_text;
use crate::engine::{Feat, Run};
use crate::games::tank::profile::Profile;
use crate::games::tank::profile::proof::{self, Challenge};
use crate::games::tank::sim::Battle;
use crate::games::tank::view::style::{GOOD, THEME};
use crate::ui::{Color, Icon, Rect, Text, Ui, tr};

const HEIGHT: f32 = 72.0;

pub struct Outcome {
    headline_key: &'static str,
    color: Color,
    /// The score to beat, and the run's own if it cleared the stage.
    mark: Feat,
    own: Option<Feat>,
}

impl Outcome {
    pub fn of(run: &Run<Battle>, profile: &Profile) -> Option<Self> {
        let own = Challenge::set_by(run).map(|it| it.feat);
        if run.setup().practice {
            let mark = profile.stages.best_on(proof::plain_level(run)?)?.feat;
            let headline_key = if own? == mark { "tank.best.set" } else { "tank.best.kept" };
            return Some(Self { headline_key, color: THEME.accent, mark, own: None });
        }
        let mark = profile.challenge.get().filter(|it| it.is_for(run))?.feat;
        let (headline_key, color) = match own.cmp(&Some(mark)) {
            Ordering::Greater => ("tank.best.beaten", GOOD),
            // Equal to the tick, it is the author's own, which has been watched to its end.
            Ordering::Equal => ("tank.best.authors", THEME.accent),
            Ordering::Less => ("tank.best.stands", THEME.ink),
        };
        Some(Self { headline_key, color, mark, own: own.filter(|&own| own != mark) })
    }

    /// Cuts its panel off the results' area. Sideways, it stays near the tally.
    pub fn place(ui: &Ui, area: &mut Rect) -> Rect {
        if ui.is_portrait() {
            return area.cut_top(HEIGHT + 6.0).cut_top(HEIGHT).at_most(460.0, HEIGHT);
        }
        *area = area.at_most(area.w, 400.0);
        area.cut_top(HEIGHT + 6.0).cut_top(HEIGHT).cut_right(400.0)
    }

    pub fn draw(&self, ui: &mut Ui, mut panel: Rect) {
        ui.panel(panel);
        ui.icon(Icon::Trophy, panel.cut_left(52.0).centre(), 26.0, self.color);
        let mut lines = panel.inset_xy(0.0, 6.0);
        lines.cut_right(12.0);
        let headline = lines.cut_top(if self.own.is_some() { 24.0 } else { 34.0 });
        ui.text(&tr!(self.headline_key), headline, Text::new(17.0, self.color).bold());
        let own = self.own.map(|feat| ("tank.best.you", feat));
        for (key, feat) in own.into_iter().chain([("tank.best.to_beat", self.mark)]) {
            let mut line = lines.cut_top(18.0);
            let style = Text::new(14.0, THEME.ink).bold().right();
            ui.text(&feat_text(feat), line.cut_right(124.0), style);
            ui.text(&tr!(key), line, Text::new(13.0, THEME.muted));
        }
    }
}
