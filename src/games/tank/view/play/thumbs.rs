//! The touch controls: where they lie for each grip and hand, and how they look.

use crate::games::tank::controls::{self, Hands, STICK_REACH, heading};
use crate::games::tank::sim::Direction;
use crate::games::tank::view::style::THEME;
use crate::games::tank::view::widgets::choices::{Choice, Grip, SIDEWAYS_GRIP, UPRIGHT_GRIP};
use crate::games::tank::view::world::seat_colour;
use crate::games::tank::view::{Host, text};
use crate::kit::Request;
use crate::ui::{Button, Color, Icon, Rect, Ui, Vec2, tr, vec2};

const STICKS: [&str; 2] = ["tank.pad", "tank.pad2"];
const FIRE: &str = "tank.fire";
const PAD_RADIUS: f32 = 68.0;
const STICK_RADIUS: f32 = 54.0;
/// Thumbs cover this share of an upright screen, and at least this many dp.
const DECK_SHARE: f32 = 0.25;
const LEAST_DECK: f32 = 156.0;

pub struct Thumbs {
    pub is_shown: bool,
    grip: Grip,
    /// For each player, the area that takes the thumb and the stick's resting place.
    sticks: Vec<(Rect, Vec2)>,
    /// Two players on one screen have none: both guns fire by themselves.
    fire: Option<Rect>,
    /// The pause button, since one thumb cannot reach the top of an upright screen.
    pause: Option<Rect>,
    covered_height: f32,
}

pub fn grip_choice(ui: &Ui) -> &'static Choice<Grip> {
    if ui.is_portrait() { &UPRIGHT_GRIP } else { &SIDEWAYS_GRIP }
}

impl Thumbs {
    pub fn arrange(ui: &Ui, host: &Host, people: usize) -> Self {
        let safe = ui.safe;
        let upright = ui.is_portrait();
        let is_shown = ui.uses_touch() || upright && !ui.uses_keys();
        let grip = if people == 2 { Grip::OneHand } else { grip_choice(ui).get(host) };
        let reach = { safe }.cut_bottom(safe.h * if upright { 0.42 } else { 0.6 });
        let margin = if upright { 14.0 } else { 28.0 };
        let corner = vec2(safe.x + margin + PAD_RADIUS, safe.bottom() - 16.0 - PAD_RADIUS);
        let near = (Rect { w: reach.w * if upright { 0.5 } else { 0.4 }, ..reach }, corner);
        let mirror = |(zone, home): (Rect, Vec2)| {
            let across = safe.x + safe.right();
            (Rect { x: across - zone.right(), ..zone }, vec2(across - home.x, home.y))
        };
        let for_hand = |part| if ui.prefs.left_handed { mirror(part) } else { part };
        let (stick, side) = match grip {
            Grip::OneHand if upright => ((reach, vec2(safe.centre().x, corner.y)), 84.0),
            Grip::OneHand => (near, 96.0),
            Grip::TwoThumbs => (near, 136.0),
        };
        let button = vec2(safe.right() - margin + 8.0 - side / 2.0, corner.y);
        let (sticks, fire) = match people {
            2 => (vec![near, mirror(near)], None),
            _ => (
                vec![for_hand(stick)],
                Some(for_hand((Rect::around(button, side, side), button)).0),
            ),
        };
        let corner = vec2(safe.x + 32.0, safe.bottom() - 32.0);
        let has_free_corner = people == 1 && grip == Grip::OneHand;
        let pause = if has_free_corner { corner } else { corner.with_x(safe.centre().x) };
        let pause = for_hand((Rect::around(pause, 48.0, 48.0), pause)).0;
        let has_deck = is_shown && upright;
        let pause = has_deck.then_some(pause);
        let covered_height = if has_deck { (safe.h * DECK_SHARE).max(LEAST_DECK) } else { 0.0 };
        Self { is_shown, grip, sticks, fire, pause, covered_height }
    }

    pub fn fires_by_itself(&self) -> bool {
        self.is_shown && self.grip == Grip::OneHand
    }

    pub fn has_pause(&self) -> bool {
        self.pause.is_some()
    }

    /// What the thumbs cover of an upright screen.
    pub fn deck(&self, ui: &Ui) -> Rect {
        { ui.safe }.cut_bottom(self.covered_height)
    }

    /// Where the controls hide the field of a sideways screen.
    pub fn covers(&self) -> [Rect; 2] {
        let stick =
            |&(_, home): &(Rect, Vec2)| Rect::around(home, 2.0 * STICK_RADIUS, 2.0 * STICK_RADIUS);
        let fire = self.fire.map(|area| area.inset(area.w * 0.14));
        let controls = [self.sticks.first().map(stick), fire.or(self.sticks.get(1).map(stick))];
        controls.map(|it| it.filter(|_| self.is_shown && !self.has_pause()).unwrap_or_default())
    }

    pub fn clear_of(&self, area: Rect) -> Rect {
        Rect { h: area.h - self.covered_height, ..area }
    }

    /// Runs even while the controls are hidden, so that no lifted finger goes unseen.
    pub fn read(&self, ui: &Ui, hands: &mut [Hands; 2]) {
        for ((id, &(_, home)), hands) in STICKS.iter().zip(&self.sticks).zip(&mut *hands) {
            hands.read_stick(&ui.touches(id), (self.grip == Grip::TwoThumbs).then_some(home));
        }
        hands[0].read_fire_button(&ui.touches(FIRE));
    }

    /// How to drive and fire with what the player is using.
    pub fn hint(&self, ui: &Ui) -> String {
        match (self.is_shown, self.grip, self.sticks.len()) {
            (true, Grip::OneHand, _) => tr!("tank.hint.one_hand"),
            (true, Grip::TwoThumbs, _) => tr!("tank.hint.two_thumbs"),
            (_, _, 2) => text::pair_keys(ui),
            _ => {
                let camera = text::key(ui, controls::CAMERA);
                format!("{}\n{}", text::seat_keys(ui, 0), tr!("tank.hint.camera", key = camera))
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui, hands: &[Hands; 2], host: &mut Host) {
        if !self.is_shown {
            return;
        }
        if self.covered_height > 0.0 {
            let mut shade = { ui.screen }.cut_bottom(ui.screen.bottom() - self.deck(ui).y + 2.0);
            ui.gradient(shade.cut_top(26.0), THEME.backdrop.alpha(0.0), THEME.backdrop.alpha(0.62));
            ui.gradient(shade, THEME.backdrop.alpha(0.62), THEME.backdrop.alpha(0.88));
        }
        for (seat, &(zone, home)) in self.sticks.iter().enumerate() {
            let is_pad = self.grip == Grip::TwoThumbs;
            // A pad's area is centred on it, since where the thumb lands is already a direction.
            let zone =
                if is_pad { Rect::around(home, 168.0, 168.0).intersect(ui.screen) } else { zone };
            ui.surface(STICKS[seat], &tr!("tank.drive"), zone);
            let stick = hands[seat].stick;
            let (centre, knob) = stick.map_or((home, home), |stick| (stick.centre, stick.knob));
            let color = if self.fire.is_some() { THEME.accent } else { seat_colour(seat as u8) };
            let radius = if is_pad { PAD_RADIUS } else { STICK_RADIUS };
            draw_base(ui, centre, radius, stick.and_then(|stick| stick.way), color);
            let face = if stick.is_some() { color } else { color.mix(THEME.ink, 0.4).alpha(0.6) };
            ui.circle(knob + vec2(0.0, 2.0), STICK_REACH * 0.64, Color::BLACK.alpha(0.25));
            ui.circle(knob, STICK_REACH * 0.62, face);
        }
        if let Some(area) = self.fire {
            ui.surface(FIRE, &tr!("tank.fire"), area);
            draw_fire(ui, area.centre(), area.w * 0.36, hands[0].is_firing());
        }
        if let Some(rect) = self.pause {
            ui.circle(rect.centre(), 21.0, THEME.raised.alpha(0.7));
            let button = Button::icon_only(Icon::Pause, tr!("action.pause")).quiet();
            if ui.button("tank.pause", rect, button) {
                host.ask(Request::Pause);
            }
        }
    }
}

fn draw_base(ui: &mut Ui, centre: Vec2, radius: f32, pushed: Option<Direction>, lit: Color) {
    ui.circle(centre, radius, THEME.backdrop.alpha(0.5));
    ui.ring(centre, radius, 2.0, THEME.ink.alpha(0.35));
    for way in Direction::CLOCKWISE {
        let ahead = heading(way);
        let size = radius * 0.15;
        let foot = centre + ahead * radius * 0.68;
        let color = if pushed == Some(way) { lit } else { THEME.ink.alpha(0.7) };
        let side = ahead.perp() * size;
        ui.convex(&[foot + ahead * size * 1.2, foot + side, foot - side], color);
    }
}

fn draw_fire(ui: &mut Ui, centre: Vec2, radius: f32, is_pressed: bool) {
    let top = centre + vec2(0.0, if is_pressed { 3.0 } else { 0.0 });
    ui.circle(centre + vec2(0.0, 4.0), radius, THEME.accent.darken(0.45));
    ui.circle(top, radius, THEME.accent.lighten(if is_pressed { 0.3 } else { 0.0 }));
    ui.ring(top, radius * 0.42, radius * 0.09, THEME.on_accent);
    ui.circle(top, radius * 0.1, THEME.on_accent);
    for ahead in Direction::CLOCKWISE.map(heading) {
        let [from, to] = [0.28, 0.66].map(|share| top + ahead * radius * share);
        ui.line(from, to, radius * 0.09, THEME.on_accent);
    }
}
