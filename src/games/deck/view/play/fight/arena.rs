//! The floor and those who stand on it, with the result of the raised card written on each.

use super::foresight::Foresight;
use super::layout::Layout;
use super::stage::Stage;
use super::{chants, prospects, vitals};
use crate::games::deck::sim::{Deck, Who};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::play::parts::screen::Shape;
use crate::games::deck::view::style;
use crate::games::deck::view::text;
use crate::games::deck::view::world::palette::{INK, WHITE};
use crate::ui::{Affine2, Rect, Text, Ui};

pub fn draw(
    ui: &mut Ui,
    game: &Deck,
    stage: &Stage,
    layout: &Layout,
    foresight: Option<&Foresight>,
) {
    style::backdrop(ui, game.act, ui.screen, layout.horizon);
    ui.rect(ui.screen, INK.alpha(0.14));
    let shade =
        Rect { y: layout.hand.y - 30.0, h: ui.screen.bottom() - layout.hand.y + 30.0, ..ui.screen };
    ui.gradient(shade, INK.alpha(0.0), INK.alpha(0.9));

    let shown = &stage.shown;
    let cast = || (0..layout.enemies.len() as u8).map(Who::Enemy).chain([Who::Hero]);
    let enemy = |who| if let Who::Enemy(place) = who { Some(shown.enemy(place)) } else { None };
    ui.transformed(Affine2::from_translation(stage.effects.shake(ui)), |ui| {
        for who in cast() {
            let id = enemy(who).map_or(role::figure(game.hero.role()), |enemy| enemy.id.picture());
            let own_tint =
                if who == Who::Hero { role::tint(game.hero.role()) } else { INK.alpha(0.0) };
            let tint = vitals::tint(shown.creature(who), enemy(who)).unwrap_or(own_tint);
            stage.actor(who).draw(ui, id, &layout.spot(who), layout, tint);
        }
    });
    nameplate(ui, game, layout);
    for who in cast().filter(|&who| stage.actor(who).presence() > 0.0) {
        let spot = layout.spot(who);
        let body = shown.creature(who);
        let id = format!("{who:?}");
        let prospect = foresight.and_then(|foresight| foresight.on(who));
        ui.faded(stage.actor(who).presence(), |ui| {
            vitals::bar(ui, &id, &spot, body, prospect.map_or(0, |it| it.impact.hp_lost));
            vitals::statuses(ui, spot.statuses, body, enemy(who).map_or(0, |enemy| enemy.hurt));
            if let Who::Enemy(place) = who
                && let Some(intent) = &stage.intents[usize::from(place)]
            {
                vitals::intent(ui, place, &spot, intent);
            }
        });
    }
    let due = foresight.map_or(&[][..], |foresight| &foresight.aimed.casts);
    chants::draw(ui, layout.chants, shown, due);
    chants::mark_targets(ui, layout, shown);
    if let Some(foresight) = foresight {
        for who in cast().filter(|&who| stage.actor(who).presence() > 0.0) {
            prospects::draw(ui, game, layout, foresight, who);
        }
    }
}

fn nameplate(ui: &mut Ui, game: &Deck, layout: &Layout) {
    let name = text::role_name(game.hero.role());
    let style = Text::new(14.0, WHITE).bold().edged(INK);
    let is_chanting = game.last_fight().is_some_and(|it| !it.piles.chants.is_empty());
    match layout.shape {
        Shape::Upright => {
            let bare = game.last_fight().is_none_or(|it| it.hero.statuses.iter().next().is_none());
            let last = if bare { layout.hero.bar } else { layout.hero.statuses };
            let height = ui.glide("hero plate", last.bottom() - layout.nameplate.y);
            let plate = Rect { h: height + 4.0, ..layout.nameplate }.inset_xy(-7.0, -2.0);
            ui.round_rect(plate, 10.0, INK.alpha(0.55));
            let end = if is_chanting { layout.chants.x - 5.0 } else { layout.nameplate.right() };
            let room = layout.nameplate.offset(if is_chanting { 0.0 } else { 26.0 }, -2.0);
            style::squeezed(ui, &name, Rect { w: end - room.x, ..room }, style);
        }
        // The Chants have its place.
        Shape::Flat if is_chanting => {}
        _ => style::squeezed(ui, &name, layout.nameplate, style.centre()),
    }
}
