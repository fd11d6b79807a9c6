//! Keys and gamepads: a cursor on the building that does all that a finger does.

use super::InputTargets;
use crate::audio::cues;
use crate::games::lift::controls::{Focus, Lane, Spot, Stretch};
use crate::games::lift::sim::{Command, GROUND, Lift, Place, Whereabouts};
use crate::games::lift::view::play::clock::{GameClock, Speed};
use crate::games::lift::view::play::editor::Editor;
use crate::games::lift::view::play::panels::pick::Pick;
use crate::games::lift::view::play::panels::rider::{company, next_after};
use crate::games::lift::view::play::panels::shaft::PRESETS;
use crate::ui::{Action, Key, Ui};

const fn action(id: &'static str, keys: &'static [Key]) -> Action {
    Action { id, keys }
}

const UP: Action = action("lift.up", &[Key::Up, Key::W, Key::PadUp]);
const DOWN: Action = action("lift.down", &[Key::Down, Key::S, Key::PadDown]);
const LEFT: Action = action("lift.left", &[Key::Left, Key::A, Key::PadLeft]);
const RIGHT: Action = action("lift.right", &[Key::Right, Key::D, Key::PadRight]);
const LEAP_UP: Action = action("lift.leap_up", &[Key::PageUp]);
const LEAP_DOWN: Action = action("lift.leap_down", &[Key::PageDown]);
pub const ACT: Action = action("lift.act", &[Key::Enter, Key::KpEnter, Key::PadA]);
const DEMOLISH: Action = action("lift.demolish", &[Key::Delete, Key::Backspace, Key::PadX]);
const TAKE_BACK: Action = action("lift.take_back", &[Key::R]);
/// The next preset of the selected shaft, or else the next item in hand.
const CYCLE: Action = action("lift.cycle", &[Key::E, Key::PadY]);
const UNDO: Action = action("lift.undo", &[Key::Z, Key::PadL]);
const CLOCK: Action = action("lift.clock", &[Key::Space]);
const FASTER: Action = action("lift.faster", &[Key::F, Key::PadR]);
const NORMAL_SPEED: Action = action("lift.speed1", &[Key::Key1]);
const DOUBLE_SPEED: Action = action("lift.speed2", &[Key::Key2]);
const QUADRUPLE_SPEED: Action = action("lift.speed4", &[Key::Key3, Key::Key4]);
const OVERVIEW: Action = action("lift.overview", &[Key::O, Key::Tab, Key::PadSelect]);
const ZOOM_IN: Action = action("lift.zoom_in", &[Key::Equal, Key::KpAdd]);
const ZOOM_OUT: Action = action("lift.zoom_out", &[Key::Minus, Key::KpSubtract]);
pub const STRAIN: Action = action("lift.strain", &[Key::H]);
const SERVE: Action = action("lift.serve", &[Key::G]);
const WARNING: Action = action("lift.warning", &[Key::N]);

pub const ACTIONS: &[Action] = &[
    ACT,
    DEMOLISH,
    CYCLE,
    TAKE_BACK,
    UNDO,
    CLOCK,
    FASTER,
    NORMAL_SPEED,
    DOUBLE_SPEED,
    QUADRUPLE_SPEED,
    SERVE,
    STRAIN,
    OVERVIEW,
    WARNING,
    ZOOM_IN,
    ZOOM_OUT,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    LEAP_UP,
    LEAP_DOWN,
];

pub const MAIN_ACTIONS: &[Action] = &[ACT, CYCLE, TAKE_BACK, DEMOLISH, UNDO, SERVE, CLOCK, STRAIN];

const LEAP_FLOORS: i16 = 10;

pub fn read(ui: &mut Ui, input: &mut InputTargets, pick: &mut Pick, is_touched: bool) {
    let lift = input.lift;
    ui.claim_keys();
    if (input.editor.draft().is_some() || input.editor.focus() != Focus::Nothing) && ui.back() {
        if !input.editor.cancel_draft() {
            input.editor.set_focus(Focus::Nothing);
        }
        ui.animate();
    }
    read_camera_keys(ui, input);
    move_cursor(ui, input);
    if ui.repeated(UNDO) && !input.editor.cancel_draft() {
        input.editor.send(Command::Undo);
    }
    if ui.pressed(CYCLE) {
        if lift.offer.is_empty() { cycle(lift, input.editor) } else { pick.reopen() }
    }
    let mut towers = 0..lift.building.towers.len() as u8;
    if ui.pressed(SERVE)
        && let Some(stretch) = towers.find_map(|tower| Stretch::of_tower(lift, tower))
    {
        input.editor.send(stretch.command());
    }
    let Some(cursor) = input.editor.cursor() else { return };
    if ui.pressed(ACT) {
        act(ui, input, cursor);
    }
    let editor = &mut *input.editor;
    if editor.draft().is_some_and(|draft| draft.paints()) && !ui.held(ACT) && !is_touched {
        editor.release();
    }
    let selected = editor.selected(lift).map(|shaft| Command::Demolish(shaft.id));
    if ui.pressed(TAKE_BACK)
        && let Some(command) = cursor.removal(lift)
    {
        editor.send(command);
    }
    if ui.pressed(DEMOLISH)
        && let Some(command) = selected.or(cursor.demolition(lift))
    {
        input.demolish(command);
    }
}

pub fn wanted_speed(ui: &Ui, clock: &GameClock, focus: Focus) -> Option<Speed> {
    let keys = [
        (NORMAL_SPEED, Speed::Normal),
        (DOUBLE_SPEED, Speed::Double),
        (QUADRUPLE_SPEED, Speed::Quadruple),
        (FASTER, clock.speed(focus).next()),
        (CLOCK, clock.toggled(focus)),
    ];
    keys.into_iter().find(|&(action, _)| ui.pressed(action)).map(|(_, speed)| speed)
}

fn read_camera_keys(ui: &Ui, input: &mut InputTargets) {
    let InputTargets { lift, framing, editor, camera, .. } = input;
    let lens = camera.lens(framing);
    let pivot = editor.cursor().map_or(framing.view.centre(), |cursor| lens.cell(cursor).centre());
    if ui.pressed(OVERVIEW) {
        if camera.is_close() {
            camera.show_whole()
        } else {
            camera.move_in(framing, lens.world(pivot))
        }
    }
    for (action, factor) in [(ZOOM_IN, 1.25), (ZOOM_OUT, 0.8)] {
        if ui.repeated(action) {
            camera.magnify(framing, pivot, factor);
        }
    }
    if ui.pressed(WARNING) && !lift.alarms.is_empty() && editor.draft().is_none() {
        let here = editor.cursor().map(|cursor| cursor.place);
        let last = lift.alarms.iter().position(|alarm| Some(alarm.place) == here);
        let place = lift.alarms[last.map_or(0, |last| (last + 1) % lift.alarms.len())].place;
        editor.set_cursor(Some(Spot { place, lane: Lane::Rooms }));
        camera.look_at(framing, place);
    }
}

fn move_cursor(ui: &mut Ui, input: &mut InputTargets) {
    let InputTargets { lift, framing, .. } = *input;
    let lens = input.lens();
    if !ui.uses_keys() {
        return;
    }
    let lanes = lanes(lift);
    let mut cursor = input.editor.cursor().unwrap_or_else(|| {
        let middle = lens.spot(lift, framing.view.centre()).filter(|_| input.camera.is_close());
        let tower = middle.map_or(0, |spot| spot.place.tower);
        let floor = lens.floor_at(framing.view.bottom() - 4.0).min(lift.building.height(tower));
        Spot { place: Place::new(tower, floor), lane: Lane::Column(0) }
    });
    let way = |less, more| i16::from(ui.repeated(more)) - i16::from(ui.repeated(less));
    let rise = way(DOWN, UP) + LEAP_FLOORS * way(LEAP_DOWN, LEAP_UP);
    let aside = way(LEFT, RIGHT);
    if aside != 0 && input.editor.draft().is_none() {
        let index = lanes.iter().position(|&lane| lane == (cursor.place.tower, cursor.lane));
        let next = index.unwrap_or(0).saturating_add_signed(aside.into()).min(lanes.len() - 1);
        (cursor.place.tower, cursor.lane) = lanes[next];
    }
    let top = lift.building.height(cursor.place.tower);
    cursor.place.floor =
        (i16::from(cursor.place.floor) + rise).clamp(GROUND.into(), top.into()) as u8;
    if rise != 0 {
        input.stretch(ui, cursor.place.floor);
        cursor.place.floor = input.editor.draft().map_or(cursor.place.floor, |draft| draft.tip);
    }
    if rise != 0 || aside != 0 {
        input.camera.reveal(framing, lens.world(lens.cell(cursor).centre()));
    }
    input.editor.set_cursor(Some(cursor));
}

/// Begins or ends a drag where one would resize or build, and is a tap anywhere else.
/// Painting stops lasts only while the key is held, so that a press switches one.
fn act(ui: &mut Ui, input: &mut InputTargets, cursor: Spot) {
    let lift = input.lift;
    let focus = input.editor.focus();
    if input.editor.draft().is_some() {
        return input.editor.release();
    }
    if input.selects_rider_in_car(ui, cursor) {
        return;
    }
    let unselected = cursor.shaft(lift).is_some_and(|it| input.editor.selected(lift) != Some(it));
    if !unselected && !matches!(focus, Focus::Item(_)) {
        if !input.grab(ui, cursor) {
            return;
        }
        if input.editor.draft().is_some() {
            input.stretch(ui, cursor.place.floor);
            return ui.play(cues::TAP);
        }
    }
    let queue = Whereabouts::Waiting { place: cursor.place, shaft: None, heading: None };
    let rider = (cursor.lane == Lane::Rooms).then(|| next_after(&company(lift, queue), focus));
    input.tap(ui, Some(cursor), rider.flatten());
}

fn cycle(lift: &Lift, editor: &mut Editor) {
    if let Some(shaft) = editor.selected(lift) {
        let sets = PRESETS.map(|preset| lift.preset(shaft.id, preset));
        let next =
            sets.iter().rposition(|&set| set == shaft.stops).map_or(0, |at| (at + 1) % sets.len());
        return editor.send(Command::Stops { shaft: shaft.id, stops: sets[next] });
    }
    let mut items = lift.items();
    items.dedup();
    let held = items.iter().position(|&item| editor.focus() == Focus::Item(item));
    let next = items.get(held.map_or(0, |held| held + 1));
    editor.set_focus(next.map_or(Focus::Nothing, |&item| Focus::Item(item)));
}

/// The towers and lanes that the cursor visits, from left to right.
fn lanes(lift: &Lift) -> Vec<(u8, Lane)> {
    let inward = [Lane::Rooms].into_iter().chain((0..lift.site.columns).map(Lane::Column));
    let mirrored = |tower| inward.clone().rev().map(move |lane| (tower, lane));
    let later = (1..lift.building.towers.len() as u8).flat_map(mirrored);
    inward.clone().map(|lane| (0, lane)).chain(later).collect()
}
