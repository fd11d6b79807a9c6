//! The motion and sound that go with each event of a fight.

use super::{Stage, seat};
use crate::games::deck::installed::catalog;
use crate::games::deck::sim::{Cause, Event, Kind, Tier, Who};
use crate::games::deck::view::play::fight::actor::{Actor, STRIKE_SECONDS};
use crate::games::deck::view::play::fight::effects::Spark;
use crate::games::deck::view::play::parts::card;
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::sound;
use crate::games::deck::view::style::{self, BAD, FROST, GOOD};
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{AMBER, EMBER, GOLD, SILVER, SKY, WHITE};
use crate::games::deck::view::world::{Picture, STRIKE_LANDS};
use crate::ui::{Ui, tr};

const WIND_UP_SECONDS: f32 = STRIKE_SECONDS * STRIKE_LANDS;

impl Stage {
    /// Starts an event's motion and sound, and gives the seconds until the next.
    pub(super) fn perform(&mut self, ui: &mut Ui, event: Event) -> f32 {
        let actors = &mut self.actors;
        let effects = &mut self.effects;
        let (cue, seconds) = match event {
            Event::FightStarted => {
                let grand = matches!(self.goal.encounter.def().tier, Tier::Elite | Tier::Boss);
                effects.banner = grand.then(|| (text::encounter_name(self.goal.encounter), 0.0));
                (grand.then_some(sound::DREAD), 0.15)
            }
            Event::TurnStarted(_) => (Some(sound::TURN), 0.05),
            Event::TurnEnded => (Some(sound::DISCARD), 0.0),
            Event::Shuffled => (Some(sound::SHUFFLE), 0.2),
            Event::Drew(_) => {
                ui.play_variant(sound::DRAW, self.shown.piles.hand.len() as u8 % 5, 1.0);
                (None, 0.06)
            }
            Event::Played { card, target } => {
                self.last_played = Some(card);
                let def = self.goal.piles.card(card).def();
                let attacks = def.kind == Kind::Attack && def.chant == 0;
                let foe = target.or(self.shown.living().next()).map(Who::Enemy);
                actors[seat(Who::Hero)].act(foe.filter(|_| attacks));
                (Some(sound::PLAY), if attacks { WIND_UP_SECONDS } else { 0.1 })
            }
            Event::Chanted(_) => {
                effects.add(Who::Hero, Spark::Emblem(Picture::Icon("chant")));
                (Some(sound::CHANT), 0.1)
            }
            Event::Cast { card, .. } => {
                let card = self.goal.piles.card(card);
                actors[seat(Who::Hero)].act(None);
                effects.add(Who::Hero, Spark::Motes(SKY));
                effects.say(Who::Hero, Some(Picture::Icon("chant")), text::card_name(card), FROST);
                (Some(sound::CAST), 0.28)
            }
            Event::Assisted(card) => {
                self.assistant = Some(card);
                (Some(sound::ASSIST), 0.14)
            }
            Event::Recalled(_) => (Some(sound::RAISE), 0.08),
            Event::Gold(gained) => {
                effects.say(Who::Hero, Some(Picture::Icon("gold")), text::signed(gained), GOLD);
                (Some(sound::COINS), 0.12)
            }
            Event::Discarded(_) => (None, 0.02),
            Event::Exhausted(_) => (Some(sound::BURN), 0.05),
            Event::Added(uid) => {
                let junk = self.goal.piles.card(uid);
                effects.say(Who::Hero, Some(card::picture(junk)), text::card_name(junk), BAD);
                (Some(sound::HEX), 0.2)
            }
            Event::Drank { potion, target } => {
                actors[seat(Who::Hero)].act(None);
                let who = target.map_or(Who::Hero, Who::Enemy);
                effects.add(who, Spark::Emblem(Picture::Potion(potion.picture())));
                (Some(sound::DRINK), 0.25)
            }
            Event::RelicFired(relic) => {
                self.glint = (relic, 1.0);
                effects.add(Who::Hero, Spark::Emblem(Picture::Relic(relic.picture())));
                (Some(sound::GLINT), 0.12)
            }
            Event::RoleFired(role) => {
                effects.add(Who::Hero, Spark::Motes(role::color(role).lighten(0.4)));
                effects.say(Who::Hero, None, text::role_name(role), GOLD);
                (Some(sound::GLINT), 0.12)
            }
            Event::StatusFired { who, status } => {
                effects.add(who, Spark::Emblem(style::status_picture(status)));
                (None, 0.1)
            }
            Event::Hit { .. } => return self.hit(ui, event),
            Event::Missed(who) => {
                effects.say(who, None, tr!("deck.missed"), SILVER);
                (Some(sound::PLAY), 0.16)
            }
            Event::Block { who, change: change @ 1.. } => {
                effects.add(who, Spark::Emblem(Picture::Icon("block")));
                effects.add(who, Spark::Number(format!("+{change}"), FROST, 24.0));
                (Some(sound::GUARD), 0.12)
            }
            Event::Healed { who, amount } => {
                effects.add(who, Spark::Motes(GOOD));
                effects.add(who, Spark::Number(format!("+{amount}"), GOOD, 26.0));
                (Some(sound::HEAL), 0.15)
            }
            Event::Status { who, status, change: 1.. } => {
                let (color, cue) = if status.def().is_harmful() {
                    (BAD, sound::HEX)
                } else {
                    (GOLD, sound::BOOST)
                };
                effects.add(who, Spark::Motes(color));
                effects.say(
                    who,
                    Some(style::status_picture(status)),
                    text::status_name(status),
                    color,
                );
                (Some(cue), 0.14)
            }
            Event::Acts { enemy, intent } => {
                self.intents[usize::from(enemy)] = None;
                let who = Who::Enemy(enemy);
                match intent.plan {
                    None => effects.say(who, None, tr!("deck.status.stunned"), GOLD),
                    Some(_) => actors[seat(who)].act((intent.hits > 0).then_some(Who::Hero)),
                }
                ((intent.hits > 0).then_some(sound::PLAY), WIND_UP_SECONDS)
            }
            Event::Stole { gold, .. } => {
                effects.say(Who::Hero, Some(Picture::Icon("gold")), text::signed(-gold), GOLD);
                (Some(sound::COINS), 0.15)
            }
            Event::Summoned(place) => {
                actors[usize::from(place)] = Actor::entering();
                self.intents[usize::from(place)] = None;
                (Some(sound::BOOST), 0.2)
            }
            Event::Fled(place) => {
                actors[usize::from(place)].flee();
                (Some(sound::STEPS), 0.15)
            }
            Event::Died(who) => {
                actors[seat(who)].die();
                effects.add(who, Spark::Shards(SILVER));
                if who == Who::Hero {
                    (Some(sound::DEFEAT), 1.8)
                } else {
                    (Some(sound::DEATH), 0.15)
                }
            }
            Event::CheatedDeath => {
                effects.add(Who::Hero, Spark::Shards(GOLD));
                effects.banner = Some((tr!("deck.cheated_death"), 0.0));
                (Some(sound::PRIZE), 0.7)
            }
            Event::Undone => {
                effects.add(Who::Hero, Spark::Motes(SKY));
                (Some(sound::UNDO), 0.0)
            }
            Event::FightWon => {
                actors[seat(Who::Hero)].act(None);
                (Some(sound::VICTORY), 0.95)
            }
            _ => (None, 0.0),
        };
        cue.into_iter().for_each(|cue| ui.play(cue));
        seconds
    }

    fn hit(&mut self, ui: &mut Ui, event: Event) -> f32 {
        let Event::Hit { who, cause, blocked, lost, pierce, .. } = event else { return 0.0 };
        let effects = &mut self.effects;
        let color = match cause {
            Cause::Attack(from) => {
                self.actors[seat(from)].land_blow(who);
                effects.add(who, Spark::Slash { thrust: pierce });
                AMBER
            }
            Cause::Ailment(_) | Cause::Burst => {
                let status = if let Cause::Ailment(status) = cause {
                    status
                } else {
                    catalog().known.scorch
                };
                effects.add(who, Spark::Emblem(style::status_picture(status)));
                ui.play(sound::BURN);
                EMBER
            }
            _ => {
                effects.add(who, Spark::Emblem(Picture::Icon("burst")));
                GOLD
            }
        };
        if blocked > 0 {
            effects.add(who, Spark::Shards(SKY));
            effects.say(who, Some(Picture::Icon("block")), format!("−{blocked}"), FROST);
            ui.play(sound::BLOCKED);
        }
        if lost > 0 || blocked == 0 {
            let weight = u8::from(lost >= 10) + u8::from(lost >= 20);
            let (ink, cue) =
                if who == Who::Hero { (BAD, sound::HURT) } else { (WHITE, sound::HIT) };
            effects.add(who, Spark::Shards(color));
            effects.add(who, Spark::Number(lost.to_string(), ink, 30.0 + 6.0 * f32::from(weight)));
            effects.jolt(weight + u8::from(who == Who::Hero));
            self.actors[seat(who)].flinch();
            ui.play_variant(cue, if who == Who::Hero { 0 } else { weight }, 1.0);
        }
        0.17
    }
}
