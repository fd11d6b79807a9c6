//! The choice of a hero for the runs to come.

use super::title::Page;
use crate::audio::cues;
use crate::games::deck::sim::{HeroId, Role};
use crate::games::deck::view::Host;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::plaque::{Plaque, Tapped};
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::text;
use crate::kit::Next;
use crate::ui::{Ui, tr, vec2};

const GAP: f32 = 6.0;

/// Its question mark explains the hero's relic and jobs.
fn plaque(hero: HeroId) -> Plaque {
    let role = Role::Hero(hero);
    let mut notes = tips::of_role(role);
    notes.extend(hero.def().relic.map(Tip::of_relic));
    notes.extend(hero.jobs().iter().map(|&job| Tip::of_role(Role::Job(job))));
    let title = format!("{} · {}", text::role_name(role), tr!("deck.hp_cost", hp = hero.def().hp));
    Plaque { notes, ..Plaque::new(Tip { title, ..Tip::of_role(role) }) }
}

/// `opened` takes what the player asks to have explained.
pub fn show(ui: &mut Ui, host: &mut Host, opened: &mut Option<Overlay>) -> Next<Page> {
    let width = ui.sheet_room(vec2(420.0, 0.0)).x;
    let heroes: Vec<_> = HeroId::listed().into_iter().map(|hero| (hero, plaque(hero))).collect();
    let height = heroes.iter().map(|(_, plaque)| plaque.height(ui, width) + GAP).sum();
    let mut chosen = None;
    let closed = ui.sheet("heroes", &tr!("deck.title.heroes"), vec2(width, height), |ui, body| {
        ui.scroll("heroes.list", body, height, |ui, mut list| {
            for (hero, plaque) in &heroes {
                let rect = list.cut_top(plaque.height(ui, width));
                list.cut_top(GAP);
                match plaque.show(
                    ui,
                    &format!("hero.{}", hero.id()),
                    rect,
                    *hero == host.profile.hero(),
                ) {
                    Some(Tapped::Face) => chosen = Some(*hero),
                    Some(Tapped::Help) => *opened = Some(Overlay::details(plaque.notes.clone())),
                    None => {}
                }
            }
        });
    });
    if let Some(hero) = chosen {
        ui.play(cues::TAP);
        let now = host.unix_millis();
        host.profile.choose_hero(hero, now);
    }
    Next::close_if(closed || chosen.is_some())
}
