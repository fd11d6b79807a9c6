//! A run as a message for a chat, and the sheet that sends it.

use super::{Dialog, DialogEnd};
use crate::app::challenge::Sender;
use crate::app::effect::Effect;
use crate::engine::{Game, Run};
use crate::kit::{Export, View, career};
use crate::platform::system;
use crate::ui::{Button, Icon, Rect, Text, Ui, player_name, tr, vec2};

/// Some chats take 2,000 letters, of which the words and a page's address need a part.
const LONG_CODE_LETTERS: usize = 1_700;
const ROW: f32 = 52.0;

/// What a message and a card say of a run.
pub struct SharedRun {
    game: &'static str,
    /// The mode, or the day.
    name: String,
    progress: String,
    score: u64,
    picture: String,
}

impl SharedRun {
    pub const HEIGHT: f32 = 104.0;

    pub fn of<V: View>(run: &Run<V::Game>) -> Self {
        let [name, progress] = V::run_words(run);
        let day = career::real_daily::<V::Game>(run.setup());
        Self {
            game: V::Game::ID,
            name: day.map_or(name, |day| tr!("scores.daily", day = day)),
            progress,
            score: run.game().total(),
            picture: V::emoji(run.game()),
        }
    }

    fn heading(&self) -> String {
        let game = tr!(&format!("{}.name", self.game));
        if game == self.name { game } else { format!("{game} · {}", self.name) }
    }

    /// `player` is empty for the one who is looking at it.
    pub fn draw(&self, ui: &mut Ui, rect: Rect, player: &str) {
        let theme = ui.theme;
        ui.round_rect(rect, theme.radius, theme.raised);
        ui.round_outline(rect, theme.radius, 1.5, theme.accent.alpha(0.7));
        let mut inside = rect.inset_xy(14.0, 10.0);
        let small = Text::new(14.0, theme.ink.alpha(0.8));
        ui.text(&ui.elide(&self.heading(), inside.w * 1.1, small), inside.cut_top(22.0), small);
        let score = self.score.to_string();
        let figure = Text::new(44.0, theme.ink).bold().right();
        let width = ui.measure(&score, f32::MAX, figure).x.min(inside.w * 0.48);
        ui.text(&score, inside.cut_right(width + 10.0), figure);
        ui.text(&ui.elide(&self.progress, inside.w, small), inside.cut_bottom(24.0), small);
        let player = if player.is_empty() { &tr!("challenge.you") } else { player };
        let large = Text::new(22.0, theme.ink).bold();
        ui.text(&ui.elide(player, inside.w, large), inside.cut_bottom(30.0), large);
    }
}

pub struct Sharing {
    pub run: SharedRun,
    pub code: String,
    /// The player's own run has one, and goes out as their challenge. Any other goes out as a replay.
    pub stamp: Option<u32>,
    /// The friend whom it answers, and their score.
    pub answers: Option<(String, u64)>,
}

impl Sharing {
    pub fn show(&self, ui: &mut Ui) -> Option<DialogEnd> {
        let name = player_name(&ui.prefs.name);
        let is_long = self.code.len() > LONG_CODE_LETTERS;
        let note = tr!(if is_long { "challenge.long" } else { "share.how" });
        let style = Text::new(13.0, ui.theme.muted).wrap();
        let width = ui.sheet_room(vec2(420.0, 0.0)).x;
        let note_height = ui.measure(&note, width, style).y + 20.0;
        let title = tr!(if self.answers.is_some() { "challenge.reply" } else { "share.title" });
        let wanted = vec2(width, SharedRun::HEIGHT + note_height + ROW);
        let mut end = None;
        let is_closed = ui.sheet("share", &title, wanted, |ui, mut body| {
            let card = body.cut_top(SharedRun::HEIGHT);
            let player = if self.stamp.is_some() { &name } else { &tr!("replay.title") };
            self.run.draw(ui, card, player);
            let mut row = body.cut_bottom(ROW);
            ui.text(&note, body, style);
            let cut = if ui.prefs.left_handed { Rect::cut_left } else { Rect::cut_right };
            let main = cut(&mut row, width * 0.44);
            cut(&mut row, 8.0);
            let send = Button::new(tr!(system::MESSAGE_LABEL)).icon(Icon::Share).primary();
            if ui.button("share.0", main, send) {
                end = Some(DialogEnd::ClosesWith(self.message(&name)));
            }
            let count = 1 + usize::from(self.stamp.is_some());
            let file = Button::new(tr!("share.file")).icon(Icon::Download).stacked();
            if ui.button("share.1", row.column(count - 1, count, 8.0), file) {
                end = Some(DialogEnd::ClosesWith(self.file(&name)));
            }
            let rename = Button::new(tr!("name.title")).icon(Icon::Pencil).stacked();
            if count == 2 && ui.button("share.name", row.column(0, 2, 8.0), rename) {
                end = Some(DialogEnd::Opens(Dialog::name(&name)));
            }
        });
        end.or(is_closed.then_some(DialogEnd::Closed))
    }

    fn message(&self, name: &str) -> Effect {
        let words = self.words(system::HAS_ADDRESS);
        Effect::Share { game: self.run.game, kind: "replay", code: self.signed(name), words }
    }

    fn file(&self, name: &str) -> Effect {
        let text = format!("{}{}\n", self.words(false), self.signed(name));
        let name = format!("{}-replay.txt", self.run.game);
        Effect::Export(Export::File { name, bytes: text.into() })
    }

    fn signed(&self, name: &str) -> String {
        let sign = |stamp| Sender { name: name.to_owned(), stamp }.sign(&self.code);
        self.stamp.map_or(self.code.clone(), sign)
    }

    /// All that comes before the link, or before the code where there is no page to link to.
    fn words(&self, has_link: bool) -> String {
        let SharedRun { score, progress, picture, .. } = &self.run;
        let (result, call) = match &self.answers {
            Some((name, theirs)) => {
                let call = if score < theirs { "message.for_now" } else { "message.your_turn" };
                (tr!("message.reply", score = score, name = name, theirs = theirs), call)
            }
            None if self.stamp.is_some() => (tr!("message.own", score = score), "message.beat_it"),
            None => (tr!("message.replay", score = score), "message.watch_it"),
        };
        let paste = if has_link { String::new() } else { tr!("message.paste") + "\n" };
        format!("{}\n{result} · {progress}\n{picture}\n{}\n{paste}", self.run.heading(), tr!(call))
    }
}
