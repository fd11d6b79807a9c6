//! The list of the sites that the player has made, and the ways to add one.

use super::site_editor::{CODE, SiteEditor};
use crate::engine::{Lineage, Work};
use crate::games::lift::sim::Site;
use crate::games::lift::view::play::widgets::{self, KeyFace};
use crate::games::lift::view::style::{DANGER, INK};
use crate::games::lift::view::{Host, text};
use crate::kit::Request;
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};

const ROW: f32 = 52.0;

pub enum ListChoice {
    Edit(Box<SiteEditor>),
    Close,
}

#[derive(Default)]
pub struct OwnSites {
    /// With its name, until the player has answered.
    doomed: Option<(Lineage, String)>,
}

impl OwnSites {
    /// A new site starts as `model`, which is named `model_name`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        host: &mut Host,
        model: &Site,
        model_name: &str,
    ) -> Option<ListChoice> {
        let readable = |work: &Work| Some((work.lineage.clone(), Site::parse(&work.text).ok()?));
        let sites: Vec<_> = host.profile.sites.all().iter().filter_map(readable).collect();
        let mut editor = None;
        let height = ROW * sites.len() as f32;
        let wanted = vec2(420.0, height.clamp(60.0, 300.0) + 116.0);
        let is_closed = ui.sheet("lift.own", &tr!("lift.own"), wanted, |ui, mut body| {
            let new = Button::new(tr!("lift.own.new")).icon(Icon::Plus).primary();
            let new = new.caption(tr!("lift.own.from", site = model_name));
            if ui.button("lift.own.new", body.cut_bottom(56.0), new) {
                editor = Some(SiteEditor::of_new(host, model.clone()));
            }
            let paste = body.cut_bottom(58.0).at_most(f32::MAX, 46.0);
            if ui.button("lift.own.paste", paste, Button::new(tr!("lift.own.paste"))) {
                host.ask(Request::AskCode { id: CODE, prompt: tr!("lift.own.paste") });
            }
            if sites.is_empty() {
                ui.text(&tr!("lift.own.none"), body, Text::new(15.0, ui.theme.muted).wrap());
            }
            ui.scroll("lift.own.list", body, height, |ui, mut list| {
                for (index, (lineage, site)) in sites.iter().enumerate() {
                    if self.row(ui, index, lineage, site, list.cut_top(ROW)) {
                        editor = Some(SiteEditor::of_own(host, lineage.clone(), site.clone()));
                    }
                }
            });
        });
        self.confirm_deletion(ui, host);
        editor
            .map(|editor| ListChoice::Edit(Box::new(editor)))
            .or(is_closed.then_some(ListChoice::Close))
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        index: usize,
        lineage: &Lineage,
        site: &Site,
        mut row: Rect,
    ) -> bool {
        let bin = widgets::cut_far(ui, &mut row, 46.0);
        let id = format!("lift.own.delete.{index}");
        let name = text::shortened(ui, &site.name, row.w - 70.0);
        if widgets::icon_key(ui, &id, &tr!("lift.own.delete"), bin, Icon::Trash, DANGER) {
            self.doomed = Some((lineage.clone(), name.clone()));
        }
        let (is_tapped, _) =
            widgets::key(ui, &format!("lift.own.{index}"), &name, row, KeyFace::Raised);
        super::emblem::draw(ui, site, row.cut_left(54.0).centre(), 16.0);
        ui.text(&name, row.inset_xy(4.0, 0.0), Text::new(16.0, INK).bold());
        is_tapped
    }

    fn confirm_deletion(&mut self, ui: &mut Ui, host: &mut Host) {
        let Some((lineage, name)) = &self.doomed else { return };
        let title = tr!("lift.own.delete");
        let question = tr!("lift.own.delete.question", site = name);
        let Some(is_sure) = ui.confirm("lift.own.delete", &title, &question, Button::new(&title))
        else {
            return;
        };
        if is_sure {
            let now = host.unix_millis();
            host.profile.sites.delete(lineage, now);
        }
        self.doomed = None;
    }
}
