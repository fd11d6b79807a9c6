//! Who drives each tank: a person's hands, or the computer.

use super::thumbs::Thumbs;
use crate::games::tank::bot::Defender;
use crate::games::tank::controls::Hands;
use crate::games::tank::sim::{Battle, Command, Seat};
use crate::games::tank::view::world::Camera;
use crate::kit::Session;
use crate::ui::Ui;

#[derive(Default)]
pub struct Drivers {
    pub hands: [Hands; 2],
    /// The seats that the computer has.
    bots: [Option<Defender>; 2],
}

impl Drivers {
    pub fn of(battle: &Battle) -> Self {
        let partner = battle.campaign.partner.then(|| Defender::new(battle.campaign.seed, 1));
        Self { bots: [None, partner], ..Self::default() }
    }

    pub fn computers() -> Self {
        Self { bots: [0, 1].map(|seat| Some(Defender::new(0, seat))), ..Self::default() }
    }

    pub fn listen(&mut self, ui: &Ui, thumbs: &Thumbs, people: usize) {
        let sets: &[&[usize]] = if people == 1 { &[&[0, 1]] } else { &[&[0], &[1]] };
        for (hands, sets) in self.hands.iter_mut().zip(sets) {
            hands.read_keys(ui, sets);
        }
        thumbs.read(ui, &mut self.hands);
    }

    /// Whether anyone has pressed a control or has a thumb on a stick. The presses are then forgotten.
    pub fn take_presses(&mut self) -> bool {
        let [one, two] = &mut self.hands;
        one.take_presses() | two.take_presses() | one.stick.or(two.stick).is_some()
    }

    /// Sends what each driver wants before the next tick.
    pub fn drive(&mut self, session: &mut Session<Battle>, camera: &Camera, auto_fire: bool) {
        for seat in 0..session.game().players.len() {
            if let Some(bot) = &mut self.bots[seat] {
                while bot.command(session.game()).is_some_and(|order| session.submit(order).is_ok())
                {
                }
                continue;
            }
            // Whoever leaves the aiming to the gun cannot be asked to mind the base.
            if session.game().players[seat].has_safety_on != auto_fire {
                session.submit(Command::Safety(seat as Seat, auto_fire)).ok();
            }
            let on_map = |way| camera.on_map(way);
            let commands =
                self.hands[seat].commands(session.game(), seat as Seat, auto_fire, on_map);
            for command in commands.into_iter().flatten() {
                session.submit(command).ok();
            }
        }
    }
}
