//! The choice of a hero for the runs to come.

use super::title::Page;
use crate::audio::cues;
use crate::games::deck::installed::Edition;
use crate::games::deck::sim::{HeroId, Role};
use crate::games::deck::view::Host;
use crate::games::deck::view::play::overlay::Overlay;
use crate::games::deck::view::play::parts::plaque::{Plaque, Tapped};
use crate::games::deck::view::play::parts::tips::{self, Tip};
use crate::games::deck::view::text;
use crate::kit::Next;
use crate::ui::{Ui, tr, vec2};

const GAP: f32 = 6.0;

/// Its question mark explains the hero's rule and relic.
fn plaque(hero: HeroId, is_open: bool) -> Plaque {
    let role = Role::Hero(hero);
    let title = format!("{} · {}", text::role_name(role), tr!("deck.hp_cost", hp = hero.def().hp));
    let is_modded = Edition::default().is_modded();
    let way = if is_modded { "deck.heroes.locked_modded" } else { "deck.heroes.locked" };
    let barred = (!is_open).then(|| tr!(way, n = hero.def().opens_after));
    Plaque {
        notes: tips::of_path(role),
        barred,
        ..Plaque::new(Tip { title, ..Tip::of_role(role) })
    }
}

/// `opened` takes what the player asks to have explained.
pub fn show(ui: &mut Ui, host: &mut Host, opened: &mut Option<Overlay>) -> Next<Page> {
    let width = ui.sheet_room(vec2(420.0, 0.0)).x;
    let opens_everything = ui.prefs.opens_everything;
    let with_plaque =
        |hero| (hero, plaque(hero, opens_everything || host.profile.has_opened(hero)));
    let heroes: Vec<_> = HeroId::listed().into_iter().map(with_plaque).collect();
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
                    *hero == host.profile.hero(opens_everything),
                ) {
                    Some(Tapped::Face) if plaque.barred.is_some() => ui.play(cues::REFUSE),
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
