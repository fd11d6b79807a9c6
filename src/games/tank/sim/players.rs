//! The players' part of a tick: driving, firing, being hit and coming back.

use super::tanks::MAX_STARS;
use super::{
    Battle, Difficulty, Event, HULL_HALF, HZ, Hull, Load, MAX_HEALTH, Owner, Perk, Player, Point,
    STARTS, Seat, Shell, Tile,
};

const RELOAD_TICKS: u32 = 20;
const RAPID_RELOAD_TICKS: u32 = 10;
const STUN_TICKS: u32 = 2 * HZ;
const GRACE_TICKS: u32 = HZ / 2;
const RETURN_TICKS: u32 = HZ;

impl Battle {
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(usize::from(seat))
    }

    /// The players on the field.
    pub fn living(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (0..).zip(&self.players).filter(|(_, player)| player.is_alive())
    }

    /// Whether a press of fire now would shoot on the next tick.
    pub fn can_fire(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| {
            player.is_alive()
                && player.reload_ticks <= 1
                && self.shells_of(Owner::Player(seat)) < player.shell_limit()
        })
    }

    /// Whether this player's shells leave the eagle and its wall unharmed.
    pub fn spares_base(&self, seat: Seat) -> bool {
        self.campaign.difficulty == Difficulty::Cadet
            || self.expedition.is_some()
            || self.player(seat).is_some_and(|player| player.has_safety_on)
    }

    /// The hits that a new tank takes.
    pub fn starting_health(&self) -> u8 {
        1 + self.campaign.spare_hits() + self.perk(Perk::Health)
    }

    /// The most that repairs can give.
    pub fn full_health(&self) -> u8 {
        MAX_HEALTH.max(self.starting_health())
    }

    pub(super) fn fresh_player(&self, seat: Seat) -> Player {
        let player = Player::arriving(seat);
        let hull = Hull { hovers: self.perk(Perk::Hover) > 0, ..player.hull };
        Player { hp: self.starting_health(), hull, ..player }
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat)]
    }

    pub(super) fn tick_players(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.players.len() as Seat {
            let player = self.player_mut(seat);
            player.hull.before = player.hull.at;
            for timer in player.timers() {
                *timer = timer.saturating_sub(1);
            }
            if player.is_alive() {
                self.drive_player(seat, events);
                self.work_gear(seat, events);
                self.pull_trigger(seat, events);
            } else {
                player.fire_pressed = false;
                self.bring_back(seat, events);
            }
        }
    }

    fn drive_player(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let player = &self.players[usize::from(seat)];
        let held = player.held.filter(|_| player.stun_ticks == 0);
        let hull = self.driven(player.hull.at, player.hull, held, player.top_speed());
        let lost_grip = player.hull.speed == player.top_speed() && held != Some(player.hull.facing);
        if lost_grip && self.terrain.tile_under(player.hull.at) == Tile::Ice && !player.hull.hovers
        {
            events.push(Event::Skidded { seat });
        }
        self.player_mut(seat).hull = hull;
    }

    fn pull_trigger(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let player = self.player_mut(seat);
        // A press made while reloading waits those few ticks instead of being lost.
        if player.reload_ticks > 0
            || !std::mem::take(&mut player.fire_pressed)
            || !self.can_fire(seat)
        {
            return;
        }
        let player = self.player_mut(seat);
        player.reload_ticks = if player.ammo_ticks > 0 { RAPID_RELOAD_TICKS } else { RELOAD_TICKS };
        let hull = player.hull;
        let stars = player.stars;
        let shell = self.shell_from(Owner::Player(seat), &hull);
        let load = Load { spares_base: self.spares_base(seat), ..Load::default() };
        let shell = Shell { quick: stars > 0, breaks_steel: stars == MAX_STARS, load, ..shell };
        self.fire_salvo(seat, shell, events);
    }

    fn bring_back(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let has_life = self.lives > 0;
        let waiting = &mut self.player_mut(seat).return_ticks;
        *waiting =
            waiting.map(|ticks| ticks.saturating_sub(1)).or(has_life.then_some(RETURN_TICKS));
        if *waiting != Some(0) {
            return;
        }
        let starts = [seat, 1 - seat].map(|seat| STARTS[usize::from(seat)]);
        if let Some(at) = starts.into_iter().find(|&start| self.is_vacant(start, HULL_HALF)) {
            self.terrain.clear_under(at);
            let fresh = self.fresh_player(seat);
            let player = self.player_mut(seat);
            *player = Player {
                hull: Hull { at, before: at, ..fresh.hull },
                has_safety_on: player.has_safety_on,
                held: player.held,
                tally: std::mem::take(&mut player.tally),
                ..fresh
            };
            events.push(Event::PlayerReturned { seat, at });
        }
    }

    pub(super) fn hit_player(&mut self, seat: Seat, by: Owner, at: Point, events: &mut Vec<Event>) {
        let is_training = self.lesson.is_some();
        let is_on_expedition = self.expedition.is_some();
        let player = &mut self.players[usize::from(seat)];
        if player.shield_ticks > 0 || is_training {
            events.push(Event::ShieldHit { seat, at });
        } else if by.is_player() {
            player.stun_ticks = STUN_TICKS;
            events.push(Event::Stunned { seat, at });
        } else if player.hp > 1 {
            player.hp -= 1;
            events.push(Event::ArmourHit { target: Owner::Player(seat), at });
            if is_on_expedition {
                // A boss's volley is several shells abreast, and is meant as one blow.
                player.shield_ticks = GRACE_TICKS;
                self.answer_wound(seat, events);
            }
        } else {
            self.tanks_lost = self.tanks_lost.map(|lost| lost.saturating_add(1));
            self.lives = self.lives.saturating_sub(1);
            player.hp = 0;
            player.stars = 0;
            player.timers().into_iter().for_each(|timer| *timer = 0);
            player.return_ticks = (self.lives > 0).then_some(RETURN_TICKS);
            events.push(Event::PlayerDestroyed { seat, at: player.hull.at });
            self.answer_wound(seat, events);
        }
    }
}
