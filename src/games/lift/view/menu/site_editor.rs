//! Making a site: its settings in a list, under a preview in which a bot runs it as it changes.

use super::page;
use super::showcase::Showcase;
use crate::audio::cues;
use crate::engine::{Lineage, Setup};
use crate::games::lift::sim::{Item, MAX_NAME_CHARS, SITE_TEXT, Site};
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::style::INK;
use crate::games::lift::view::world::signs::Sign;
use crate::games::lift::view::{Host, text};
use crate::kit::{Export, Request};
use crate::ui::{Button, Icon, Rect, Text, Ui, find, tr};

/// The id of a site's code, whether pasted or brought by a link.
pub const CODE: &str = "site";
const NAME: &str = "site name";
const ROW: f32 = 48.0;
/// These have controls of their own, or none.
const NOT_STEPPED: [&str; 3] = ["name", "items", "facilities"];

pub struct SiteEditor {
    site: Site,
    /// `None` until it is one of the player's own, which a friend's becomes once it is changed or played.
    lineage: Option<Lineage>,
    sitting_id: u64,
}

impl SiteEditor {
    pub fn of_own(host: &mut Host, lineage: Lineage, site: Site) -> Self {
        Self { site, lineage: Some(lineage), sitting_id: host.fresh_id() }
    }

    pub fn of_new(host: &mut Host, model: Site) -> Self {
        let name = tr!("lift.own.name", number = host.profile.sites.all().len() + 1);
        let mut editor =
            Self { site: Site { name, ..model }, lineage: None, sitting_id: host.fresh_id() };
        editor.keep(host);
        editor
    }

    /// For a site that has been pasted or brought by a link, if one has.
    pub fn for_new_code(host: &mut Host) -> Option<Self> {
        let site = Site::from_shared(&host.take_answer(CODE)?)
            .map_err(|error| host.ask(Request::Alert(text::problems::site_problem(&error))))
            .ok()?;
        let text = site.to_text();
        let same = host.profile.sites.all().iter().find(|work| work.text == text);
        let lineage = same.map(|work| work.lineage.clone());
        Some(Self { site, lineage, sitting_id: host.fresh_id() })
    }

    pub fn is_a_friends(&self) -> bool {
        self.lineage.is_none()
    }

    fn keep(&mut self, host: &mut Host) {
        let lineage =
            host.profile.sites.advanced(self.lineage.take(), self.sitting_id, host.unix_millis());
        host.profile.sites.keep(lineage.clone(), &self.site.to_text());
        self.lineage = Some(lineage);
    }

    /// Gives whether the player has closed it.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, showcase: &mut Showcase) -> bool {
        let before = self.site.clone();
        self.take_name(host);
        let mut preview = ui.safe.inset(8.0);
        let panel = match ui.is_portrait() {
            true => preview.cut_bottom(preview.h * 0.58),
            false => widgets::cut_near(ui, &mut preview, (ui.safe.w * 0.55).min(400.0)),
        };
        preview.cut_bottom(12.0);
        let setup = Setup::default().with(SITE_TEXT, self.site.to_text());
        showcase.backdrop(ui, &setup, preview.inset_xy(12.0, 0.0));
        if self.is_a_friends() {
            let banner = preview.cut_top(36.0).at_most(320.0, 36.0);
            widgets::card(ui, banner);
            ui.text(
                &tr!("lift.own.shared"),
                banner.inset_xy(8.0, 0.0),
                Text::new(15.0, INK).bold().centre(),
            );
        }
        widgets::card(ui, panel);
        let mut inside = panel.inset(8.0);
        let mut footer = inside.cut_bottom(54.0).cut_bottom(48.0);
        self.name_key(ui, host, inside.cut_top(44.0));
        let mut settings = self.site.written();
        settings.retain(|(key, _)| !NOT_STEPPED.contains(key));
        let height = ROW * (settings.len() + 1) as f32;
        ui.scroll("lift.editor.list", inside, height, |ui, mut list| {
            for (key, value) in &settings {
                self.setting(ui, key, value, list.cut_top(ROW));
            }
            self.items(ui, list.cut_top(ROW));
        });
        if self.site != before {
            self.keep(host);
        }
        let is_closed = page::back_key(ui, "lift.editor", &mut footer);
        self.actions(ui, host, footer);
        is_closed
    }

    fn take_name(&mut self, host: &mut Host) {
        let Some(name) = host.take_answer(NAME) else { return };
        let name: String =
            name.chars().filter(|it| !it.is_control()).take(MAX_NAME_CHARS).collect();
        if !name.trim().is_empty() {
            self.site.name = name.trim().into();
        }
    }

    fn name_key(&self, ui: &mut Ui, host: &mut Host, mut row: Rect) {
        let prompt = tr!("lift.own.rename");
        if widgets::key(ui, "lift.editor.name", &prompt, row, KeyFace::Bare).0 {
            host.ask(Request::AskText { id: NAME, prompt, initial: self.site.name.clone() });
        }
        ui.icon(Icon::Pencil, row.cut_right(40.0).centre(), 17.0, ui.theme.muted);
        let row = row.inset_xy(4.0, 0.0);
        ui.text(&text::shortened(ui, &self.site.name, row.w), row, Text::new(20.0, INK).bold());
    }

    fn setting(&mut self, ui: &mut Ui, key: &str, value: &str, mut row: Rect) {
        let control = row.cut_right(172.0).inset_xy(0.0, 3.0);
        ui.text(
            &tr!(&format!("lift.key.{key}")),
            row.inset_xy(4.0, 0.0),
            Text::new(14.0, INK).wrap(),
        );
        let shown = find(&format!("lift.value.{value}")).unwrap_or_else(|| value.replace('-', "–"));
        let way = ui.stepper(&format!("lift.editor.{key}"), control, |ui, middle| {
            ui.text(
                &shown,
                middle.inset_xy(-6.0, 0.0),
                Text::new(15.0, INK).bold().centre().wrap(),
            );
        });
        if way == 0 {
            return;
        }
        match self.site.stepped(key, way as i8) {
            // A taller start comes with the pieces to reach its roof.
            Some(site) if key == "floors" => {
                self.site = Site { pieces: site.pieces.max(site.floors), ..site }
            }
            Some(site) => self.site = site,
            None => ui.play(cues::REFUSE),
        }
    }

    /// The last item cannot be switched off.
    fn items(&mut self, ui: &mut Ui, mut row: Rect) {
        let all = Item::all();
        let keys = row.cut_right(42.0 * all.len() as f32);
        ui.text(&tr!("lift.key.items"), row.inset_xy(4.0, 0.0), Text::new(14.0, INK).wrap());
        for (index, &item) in all.iter().enumerate() {
            let is_on = self.site.items.contains(&item);
            let id = format!("lift.editor.item.{}", item.name());
            let rect = keys.column(index, all.len(), 0.0);
            let face = KeyFace::Raised.chosen_if(is_on);
            let is_tapped =
                widgets::sign_key(ui, &id, &text::item(item), rect, Sign::Item(item), face);
            if is_tapped && self.site.items != [item] {
                let stays = |other: &Item| (*other == item) != self.site.items.contains(other);
                self.site.items = all.iter().copied().filter(stays).collect();
            }
        }
    }

    fn actions(&mut self, ui: &mut Ui, host: &mut Host, mut row: Rect) {
        let mut icon_button = |ui: &mut Ui, id: &str, icon, label: String| {
            let rect = widgets::cut_far(ui, &mut row, 48.0);
            widgets::cut_far(ui, &mut row, 6.0);
            ui.button(id, rect, Button::icon_only(icon, label))
        };
        if icon_button(ui, "lift.editor.file", Icon::Download, tr!("lift.own.file")) {
            let bytes = self.site.to_text().into();
            host.ask(Request::Export(Export::File { name: "sky-lobby-site.txt".into(), bytes }));
        }
        if icon_button(ui, "lift.editor.share", Icon::Share, tr!("share.title")) {
            host.ask(Request::Share { kind: CODE, code: self.site.to_code() });
        }
        if ui.button("lift.editor.play", row, Button::new(tr!("play")).icon(Icon::Play).primary()) {
            if self.is_a_friends() {
                self.keep(host);
            }
            let setup = Setup::seeded(host.fresh_seed()).with(SITE_TEXT, self.site.to_text());
            host.ask(Request::Start(setup));
        }
    }
}
