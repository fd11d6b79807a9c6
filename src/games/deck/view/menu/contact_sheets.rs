//! Contact sheets of the art, for judging pictures side by side. Only `shot` opens them.

use crate::engine::Order;
use crate::games::deck::sim::{CardId, EnemyId, PotionId, RelicId, Role, Room, StatusId, StoryId};
use crate::games::deck::view::play::parts::role;
use crate::games::deck::view::style;
use crate::games::deck::view::world::{self, Picture, Stance, palette};
use crate::ui::{Rect, Ui};
use strum::VariantArray;

#[derive(Clone, Copy)]
pub enum Sheet {
    /// Those of this hero and their jobs.
    Cards(&'static str),
    Creatures,
    Items,
    Scenes,
}

/// Cells of about this shape that fill the screen.
fn cells(screen: Rect, count: usize, aspect: f32) -> impl Iterator<Item = Rect> {
    let columns = (count as f32 * screen.w / screen.h / aspect).sqrt().ceil() as usize;
    let rows = count.div_ceil(columns);
    (0..count).map(move |index| {
        screen.inset(4.0).row(index / columns, rows, 4.0).column(index % columns, columns, 4.0)
    })
}

pub fn draw(ui: &mut Ui, sheet: Sheet) {
    ui.rect(ui.screen, palette::DUSK);
    match sheet {
        Sheet::Cards(hero) => {
            let cards =
                CardId::all().filter(|id| id.plain().def().pool.owner().hero().id() == hero);
            cropped(ui, cards.map(|id| Picture::Card(id.picture())).collect());
        }
        Sheet::Scenes => {
            let stories = StoryId::all().map(StoryId::picture);
            let rooms = ["shop", "treasure", "spoils", "rest", "defeat"];
            let endings = ["victory_warrior", "victory_mage", "victory_thief"];
            let backdrops = ["act1", "act2", "act3", "title"].map(Picture::Backdrop);
            let mut scenes: Vec<_> =
                stories.chain(rooms).chain(endings).map(Picture::Scene).collect();
            scenes.dedup();
            cropped(ui, scenes.into_iter().chain(backdrops).collect());
        }
        Sheet::Creatures => {
            let heroes = Role::all().into_iter().map(role::figure);
            let ids: Vec<_> = heroes.chain(EnemyId::all().map(EnemyId::picture)).collect();
            for (id, cell) in ids.iter().zip(cells(ui.screen, ids.len(), 1.0)) {
                let size = world::figure_size(id);
                let height = size.y * (cell.size() / size).min_element() * 0.9;
                world::figure(ui, id, &Stance::new(cell.at(0.5, 0.95), height, ui.time));
            }
        }
        Sheet::Items => {
            let mut statuses: Vec<_> = StatusId::all().collect();
            statuses.order_by_key(|status| status.rank());
            let pictures: Vec<_> = (RelicId::all().map(|id| Picture::Relic(id.picture())))
                .chain(PotionId::all().map(|id| Picture::Potion(id.picture())))
                .chain(statuses.into_iter().map(style::status_picture))
                .chain(Room::VARIANTS.iter().map(|room| Picture::Room(room.id())))
                .collect();
            for (&picture, cell) in pictures.iter().zip(cells(ui.screen, pictures.len(), 1.0)) {
                world::fit(ui, picture, cell);
            }
        }
    }
}

fn cropped(ui: &mut Ui, pictures: Vec<Picture>) {
    for (&picture, cell) in pictures.iter().zip(cells(ui.screen, pictures.len(), 1.45)) {
        world::cover(ui, picture, cell);
    }
}
