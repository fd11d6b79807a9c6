//! The title's card for one site: its rule, its stars, and the ways to play it.

use super::career;
use crate::engine::Setup;
use crate::games::lift::packs;
use crate::games::lift::sim::{Challenge, ListedSite, Mode, SiteFile};
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::style::{GOLD, INK};
use crate::games::lift::view::world::signs::{self, Sign};
use crate::games::lift::view::{Host, text};
use crate::kit::Request;
use crate::kit::mods::with_pack_names;
use crate::ui::{Icon, Rect, Text, Ui, tr};

pub const HEIGHT: f32 = 124.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Way {
    #[default]
    Classic,
    Endless,
    Challenge(Challenge),
}

#[derive(Default)]
pub struct SiteCard {
    /// `None` until the player turns the page: the last one played is shown.
    site_id: Option<String>,
    way: Way,
}

impl SiteCard {
    pub fn site_id(&self) -> Option<&str> {
        self.site_id.as_deref()
    }

    pub fn turn_to(&mut self, site_id: String) {
        self.site_id = Some(site_id);
        if matches!(self.way, Way::Challenge(_)) {
            self.way = Way::Classic;
        }
    }

    pub fn start(&self, host: &mut Host, site: &ListedSite) {
        let mode = if self.way == Way::Endless { Mode::Endless } else { Mode::Classic };
        let mut setup =
            Setup::seeded(host.fresh_seed()).with("site", &site.id).with("mode", mode.name());
        if let Way::Challenge(challenge) = self.way {
            setup = setup.with("twist", challenge.twist.name());
        }
        host.ask(match &site.file {
            Ok(_) => Request::Start(packs::with_its_pack(setup)),
            Err(error) => Request::Alert(text::problems::site_problem(error)),
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        host: &Host,
        sites: &[ListedSite],
        site: &ListedSite,
        mut rect: Rect,
    ) {
        let file = site.file.clone().unwrap_or_default();
        let ways = rect.cut_bottom(42.0);
        self.ways(ui, host, &site.id, &file, ways);
        let index = sites.iter().position(|other| other.id == site.id).unwrap_or(0);
        let turns = [
            (
                "lift.site.previous",
                "lift.previous_site",
                rect.cut_left(36.0),
                Icon::Back,
                sites.len() - 1,
            ),
            ("lift.site.next", "lift.next_site", rect.cut_right(36.0), Icon::Forward, 1),
        ];
        let pack = site.pack.as_ref().map(|pack| pack.name.as_str());
        let name = text::shortened(ui, &with_pack_names(text::site(&site.id), pack), rect.w);
        ui.text(&name, rect.cut_top(25.0), Text::new(19.0, INK).bold().centre());
        self.goals(ui, host, site, &file, rect.cut_bottom(24.0).cut_top(20.0));
        let about = match self.way {
            Way::Classic => text::about_site(&site.id),
            Way::Endless => tr!("lift.endless.about"),
            Way::Challenge(Challenge { twist, .. }) => {
                let mut twisted = file.site;
                twist.apply(&mut twisted);
                text::twist(twist, &twisted)[1].clone()
            }
        };
        ui.text(&about, rect, Text::new(13.0, ui.theme.muted).centre().wrap());
        for (id, label, key, icon, turn) in turns {
            if widgets::icon_key(ui, id, &tr!(label), key, icon, INK) {
                self.turn_to(sites[(index + turn) % sites.len()].id.clone());
            }
        }
    }

    /// Each star with the total that earns it, or else the challenge's.
    fn goals(&self, ui: &mut Ui, host: &Host, site: &ListedSite, file: &SiteFile, mut row: Rect) {
        let style = Text::new(13.0, INK).bold();
        match self.way {
            Way::Endless => {}
            Way::Challenge(Challenge { twist, total }) => {
                let goal =
                    tr!("lift.challenge.goal", twist = text::twist_name(twist), total = total);
                ui.text(&goal, row, style.centre());
            }
            Way::Classic => {
                if let Some(best) = career::best(host, site) {
                    let best = tr!("results.best", score = best);
                    ui.text(
                        &best,
                        row.cut_right(row.w * 0.31),
                        Text::new(13.0, ui.theme.muted).right(),
                    );
                }
                let row = row.at_most(180.0, row.h);
                for (total, index) in file.stars.0.into_iter().zip(0..) {
                    let mut cell = row.column(index.into(), 3, 0.0);
                    let is_earned = index < career::stars(host, site);
                    signs::star(ui, cell.cut_left(16.0).centre(), 14.0, is_earned, INK.alpha(0.2));
                    ui.text(&total.to_string(), cell, style);
                }
            }
        }
    }

    fn ways(&mut self, ui: &mut Ui, host: &Host, site_id: &str, file: &SiteFile, mut row: Rect) {
        ui.round_rect(row.inset(1.0), widgets::RADIUS - 1.0, ui.theme.raised);
        let flags = row.cut_right(52.0 * file.challenges.len() as f32);
        for (index, (way, label)) in
            [(Way::Classic, "lift.classic"), (Way::Endless, "lift.endless")].into_iter().enumerate()
        {
            let face = KeyFace::Bare.chosen_if(self.way == way);
            if widgets::word_key(
                ui,
                &format!("lift.mode.{index}"),
                &tr!(label),
                row.column(index, 2, 0.0),
                face,
            ) {
                self.way = way;
            }
        }
        for (index, &challenge) in file.challenges.iter().enumerate() {
            let rect = flags.column(index, file.challenges.len(), 0.0);
            let face = KeyFace::Bare.chosen_if(self.way == Way::Challenge(challenge));
            let id = format!("lift.challenge.{index}");
            let (is_tapped, ink) =
                widgets::key(ui, &id, &text::twist_name(challenge.twist), rect, face);
            let is_met = host.profile.has_met(site_id, challenge.twist);
            Sign::Flag.draw(ui, rect.at(0.4, 0.46), 16.0, if is_met { GOLD } else { ink });
            let beside = rect.at(0.7, 0.48);
            if is_met {
                ui.icon(Icon::Check, beside, 11.0, ink);
            } else {
                ui.text_at(&(index + 1).to_string(), beside, Text::new(14.0, ink).bold().centre());
            }
            if is_tapped {
                self.way = Way::Challenge(challenge);
            }
        }
    }
}
