//! The runs that the player has finished in each mode, latest first.

use super::chronicle::{self, Chronicle};
use super::title::Page;
use crate::audio::cues;
use crate::engine::{Outcome, Record, Replay};
use crate::games::deck::sim::Mode;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::style::{self, GOOD, MUTED};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{BONE, GOLD, WHITE};
use crate::kit::Next;
use crate::kit::local_time;
use crate::kit::mods::with_pack_names;
use crate::kit::{Host, Request, replay_problem};
use crate::ui::{Button, Icon, Rect, Text, Ui, tr, vec2};
use strum::VariantArray;

const ROW: f32 = 70.0;
const TABS: f32 = 56.0;

/// `chosen` is the mode whose runs are listed, once the player has chosen one.
pub fn list(ui: &mut Ui, chosen: &mut Option<Mode>, host: &Host) -> Next<Page> {
    let mut next = Next::Stay;
    let ended_last = |mode: &Mode| host.records.last().is_some_and(|it| is_of(*mode, it));
    let mode = chosen.or(Some(Mode::Quick).filter(ended_last)).unwrap_or(Mode::Full);
    let records: Vec<_> =
        host.records.iter().enumerate().filter(|(_, record)| is_of(mode, record)).collect();
    let wins = records.iter().filter(|(_, record)| record.outcome == Some(Outcome::Won)).count();
    let height = ROW * records.len() as f32;
    let wanted = vec2(440.0, (ROW * host.records.len() as f32).clamp(ROW, 420.0) + 28.0 + TABS);
    let closed = ui.sheet("history", &tr!("deck.title.history"), wanted, |ui, mut body| {
        let tabs = body.cut_bottom(TABS).cut_bottom(48.0);
        let names: Vec<_> = Mode::VARIANTS.iter().copied().map(text::mode_name).collect();
        let place = Mode::VARIANTS.iter().position(|&other| other == mode).unwrap_or(0);
        if let Some(tapped) = ui.segments("history.mode", tabs, &names, place) {
            *chosen = Some(Mode::VARIANTS[tapped]);
        }
        let tally = tr!("deck.history.tally", runs = records.len(), wins = wins);
        ui.text(&tally, body.cut_top(28.0).cut_top(22.0), Text::new(14.0, MUTED));
        if records.is_empty() {
            ui.text(&tr!("scores.none"), body, Text::new(16.0, BONE).centre().wrap());
        }
        ui.scroll(mode.id(), body, height, |ui, mut list| {
            for &(index, record) in records.iter().rev() {
                let rect = list.cut_top(ROW).cut_top(ROW - 6.0);
                let response = ui.hit(&format!("history.{index}"), &record.score.to_string(), rect);
                if !rect.intersect(body).is_empty() {
                    row(ui, rect, record);
                    style::attend(ui, response, rect);
                }
                if response.tapped {
                    ui.play(cues::TAP);
                    next = Next::Open(Page::Run(index));
                }
            }
        });
    });
    if closed { Next::Close } else { next }
}

/// The run at this place in the records. `opened` takes what the player asks to see of it.
pub fn run(ui: &mut Ui, index: usize, host: &mut Host, opened: &mut Option<Overlay>) -> Next<Page> {
    let Some(record) = &host.records.get(index).cloned() else { return Next::Close };
    let title = local_time(record.unix_seconds).day.to_string();
    let closed = ui.sheet("run", &title, vec2(400.0, chronicle::HEIGHT + 62.0), |ui, mut body| {
        let button = body.cut_bottom(62.0).cut_bottom(50.0);
        *opened = Chronicle::of_record(record).and_then(|it| it.show(ui, body, record.seed));
        let watch = Button::new(tr!("results.watch")).icon(Icon::Play).primary();
        if ui.button("run.watch", button, watch.enabled(record.replay.is_some())) {
            host.ask(match Replay::from_code(record.replay.as_deref().unwrap_or_default()) {
                Ok(replay) => Request::Watch(replay),
                Err(error) => Request::Alert(replay_problem(&error)),
            });
        }
    });
    Next::close_if(closed)
}

/// The daily run is a full one, and a friend's is no part of the player's history.
fn is_of(mode: Mode, record: &Record) -> bool {
    record.friend.is_none()
        && (record.board_and_packs().0 == mode.id() || mode == Mode::Full && record.daily.is_some())
}

fn row(ui: &mut Ui, rect: Rect, record: &Record) {
    let won = record.outcome == Some(Outcome::Won);
    style::plate(ui, rect, if won { 0.5 } else { 0.0 });
    let mut inside = rect.inset_xy(8.0, 5.0);
    let mut score = inside.cut_right(76.0);
    let day = local_time(record.unix_seconds).day.to_string();
    style::squeezed(ui, &day, score.cut_bottom(17.0), Text::new(12.0, MUTED).right());
    ui.text(
        &record.score.to_string(),
        score,
        Text::new(22.0, if won { GOLD } else { WHITE }).bold().right(),
    );
    let Some(chronicle) = Chronicle::of_record(record) else { return };
    role::standing(ui, chronicle.hero.role(), inside.cut_left(46.0));
    inside.cut_left(6.0);
    let place = match record.daily {
        Some(_) => format!("{} · {}", tr!("deck.title.daily"), chronicle.floor()),
        None => chronicle.floor(),
    };
    let small = Text::new(12.0, MUTED);
    let place =
        ui.elide(&with_pack_names(place, record.board_and_packs().1), 1.5 * inside.w, small);
    style::squeezed(ui, &chronicle.standing(), inside.cut_top(20.0), Text::new(15.0, WHITE).bold());
    style::squeezed(
        ui,
        &chronicle.fate(),
        inside.cut_top(17.0),
        Text::new(13.0, if won { GOOD } else { BONE }),
    );
    style::squeezed(ui, &place, inside, small);
}
