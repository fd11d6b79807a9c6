//! The settings, in five tabs.

use super::dialog::{Dialog, DialogContext, DialogEnd};
use super::keys::KeyList;
use super::{carrying, credits, packs};
use crate::app::effect::Effect;
use crate::kit::Setting;
use crate::ui::{Button, Icon, Language, Prefs, Quality, Rect, Text, Ui, tr, vec2};

const ROW: f32 = 52.0;
const CAPTION: f32 = 26.0;
const KEYS_TAB: usize = 2;
const QUALITIES: [(Option<Quality>, &str); 4] = [
    (None, "settings.auto"),
    (Some(Quality::Low), "settings.low"),
    (Some(Quality::Medium), "settings.medium"),
    (Some(Quality::High), "settings.high"),
];

type Switch = (&'static str, fn(&mut Prefs) -> &mut bool);

/// Each with what a game must heed for it to show.
const COMFORT: [(Switch, Option<Setting>); 6] = [
    (("settings.left_handed", |prefs| &mut prefs.left_handed), None),
    (("settings.large_text", |prefs| &mut prefs.large_text), None),
    (("settings.colour_blind", |prefs| &mut prefs.colour_blind), Some(Setting::ColourBlind)),
    (("settings.reduced_motion", |prefs| &mut prefs.reduced_motion), None),
    (("settings.slow_action", |prefs| &mut prefs.slow_action), Some(Setting::SlowAction)),
    (
        ("settings.opens_everything", |prefs| &mut prefs.opens_everything),
        Some(Setting::OpensEverything),
    ),
];

#[derive(Default)]
pub struct Settings {
    tab: usize,
    keys: KeyList,
}

impl Settings {
    pub fn at_keys() -> Self {
        Self { tab: KEYS_TAB, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &DialogContext) -> Option<DialogEnd> {
        let DialogContext { games, open_game, pause, .. } = *context;
        let mut picked = None;
        let closed =
            ui.sheet("settings", &tr!("settings.title"), vec2(460.0, 480.0), |ui, mut body| {
                let tabs = ["general", "comfort", "keys", "credits", "saves"]
                    .map(|tab| tr!(&format!("settings.{tab}")));
                let strip = body.cut_top(56.0).cut_top(48.0);
                self.tab = ui.segments("settings.tab", strip, &tabs, self.tab).unwrap_or(self.tab);
                match self.tab {
                    0 => picked = packs::entry(ui, body, |ui, rest| general(ui, rest, context)),
                    1 => comfort(ui, body, context),
                    KEYS_TAB => self.keys.show(ui, body, games, open_game, pause),
                    3 => credits::show(ui, body),
                    _ => picked = carrying::tab(ui, body, context),
                }
            });
        self.keys.listen(ui);
        picked.or(closed.then_some(DialogEnd::Closed))
    }
}

fn is_heeded(setting: Setting, context: &DialogContext) -> bool {
    context.games.iter().any(|game| game.settings.contains(&setting))
}

fn comfort(ui: &mut Ui, body: Rect, context: &DialogContext) {
    let shown = COMFORT.iter().filter(|(_, needs)| needs.is_none_or(|it| is_heeded(it, context)));
    ui.scroll("settings.list", body, shown.clone().count() as f32 * ROW, |ui, mut list| {
        shown.for_each(|&(entry, _)| switch(ui, list.cut_top(ROW), entry));
    });
}

fn general(ui: &mut Ui, body: Rect, context: &DialogContext) -> Option<DialogEnd> {
    let language = context.language;
    let has_quality = is_heeded(Setting::Quality, context);
    let captions = 1 + u8::from(has_quality);
    let rows = 4 + captions + u8::from(context.fullscreen.is_some());
    let height = f32::from(rows) * ROW + f32::from(captions) * CAPTION;
    ui.scroll("settings.list", body, height, |ui, mut list| {
        let renames = name_row(ui, list.cut_top(ROW));
        let row = captioned(ui, &mut list, "settings.language");
        let names = Language::ALL.map(Language::own_name);
        let chosen = Language::ALL.iter().position(|&it| it == language).unwrap_or_default();
        let picked = ui.segments("settings.language", row, &names, chosen);
        list.cut_top(4.0);
        ui.prefs.effects_percent =
            volume(ui, list.cut_top(ROW), "settings.effects", ui.prefs.effects_percent);
        ui.prefs.music_percent =
            volume(ui, list.cut_top(ROW), "settings.music", ui.prefs.music_percent);
        switch(ui, list.cut_top(ROW - 4.0), ("settings.mute", |prefs| &mut prefs.muted));
        if has_quality {
            quality(ui, &mut list);
        }
        if let Some(mut is_full) = context.fullscreen
            && ui.toggle(
                "settings.fullscreen",
                list.cut_top(ROW),
                &tr!("settings.fullscreen"),
                &mut is_full,
            )
        {
            return Some(DialogEnd::Wants(Effect::Fullscreen(is_full)));
        }
        let picked = picked.map(|index| DialogEnd::PicksLanguage(Language::ALL[index]));
        picked.or(renames.then(|| DialogEnd::Opens(Dialog::name(&ui.prefs.name))))
    })
}

fn quality(ui: &mut Ui, list: &mut Rect) {
    let row = captioned(ui, list, "settings.quality");
    let chosen =
        QUALITIES.iter().position(|(quality, _)| *quality == ui.prefs.quality).unwrap_or(0);
    if let Some(index) =
        ui.segments("settings.quality", row, &QUALITIES.map(|(_, key)| tr!(key)), chosen)
    {
        ui.prefs.quality = QUALITIES[index].0;
    }
}

/// Gives whether the player wants to change their name.
fn name_row(ui: &mut Ui, row: Rect) -> bool {
    let mut row = row.inset_xy(0.0, 2.0);
    let field = row.cut_right((row.w * 0.66).min(260.0));
    let style = Text::new(16.0, ui.theme.ink);
    ui.text(&tr!("name.title"), row.inset_xy(2.0, 0.0), style);
    let name = if ui.prefs.name.is_empty() { &tr!("name.none") } else { &ui.prefs.name };
    let label = ui.elide(name, field.w - 46.0, style.bold());
    ui.button("settings.name", field, Button::new(label).icon(Icon::Pencil))
}

/// Writes a caption, and gives the row below it.
fn captioned(ui: &mut Ui, list: &mut Rect, key: &str) -> Rect {
    ui.text(
        &tr!(key),
        list.cut_top(CAPTION).inset_xy(2.0, 0.0),
        Text::new(14.0, ui.theme.muted).bold(),
    );
    list.cut_top(ROW).cut_top(46.0)
}

fn switch(ui: &mut Ui, row: Rect, (key, field): Switch) {
    let mut on = *field(&mut ui.prefs);
    ui.toggle(key, row, &tr!(key), &mut on);
    *field(&mut ui.prefs) = on;
}

fn volume(ui: &mut Ui, row: Rect, key: &str, percent: u8) -> u8 {
    const STEPS: usize = 10;
    let mut row = row.inset_xy(0.0, 4.0);
    let control = row.cut_right((row.w * 0.66).min(260.0));
    ui.text(&tr!(key), row.inset_xy(2.0, 0.0), Text::new(16.0, ui.theme.ink).wrap());
    let change = ui.stepper(key, control, |ui, meter| {
        for step in 0..STEPS {
            let bar = meter
                .inset_xy(0.0, 8.0)
                .column(step, STEPS, 3.0)
                .cut_bottom(9.0 + 2.0 * step as f32);
            let lit = step * 10 < usize::from(percent);
            ui.round_rect(bar, 2.0, if lit { ui.theme.accent } else { ui.theme.muted.alpha(0.3) });
        }
    });
    (i32::from(percent) + change * 10).clamp(0, 100) as u8
}
