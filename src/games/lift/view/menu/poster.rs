//! The poster: the whole building with its lines, on the screen or as a PNG file.

use super::plot;
use crate::engine::Game;
use crate::games::lift::sim::{Cause, Lift, ShaftId};
use crate::games::lift::view::style::{DANGER, INK, PAPER};
use crate::games::lift::view::text;
use crate::games::lift::view::world::{Animation, Lens, World, danger_tag};
use crate::kit::{Export, Host, Request};
use crate::ui::{Rect, Text, Ui, Vec2, tr, vec2};

const PRINT_SIZE: Vec2 = vec2(600.0, 900.0);
const PRINT_PIXELS_PER_DP: f32 = 2.0;

/// The building in its sky, standing in the whole of `rect`.
pub fn picture(ui: &mut Ui, lift: &Lift, animation: &Animation, rect: Rect) {
    let mut ground = rect.inset_xy(rect.w * 0.07, 0.0);
    ground.cut_bottom((rect.h * 0.04).max(10.0));
    ground.cut_top(rect.h * 0.06);
    let world = World { lift, animation, lens: Lens::fitting(lift, ground), rect };
    ui.clipped(rect, |ui| marked(ui, &world));
}

/// With the floor that failed and the shaft to blame.
pub fn marked(ui: &mut Ui, world: &World) {
    let World { lift, lens, .. } = *world;
    world.draw_building(ui);
    world.draw_traffic(ui, None);
    let Some(loss) = lift.loss else { return };
    let storey = lens.storey(loss.place).inset(-2.0);
    ui.round_outline(storey, 4.0, 2.0, DANGER);
    if let Some(shaft) = blamed(loss.cause).and_then(|id| lift.layout.shaft(id)) {
        world.draw_letter(ui, shaft);
    }
    let over_the_rooms = vec2(lens.middle(loss.place, 40.0).x, storey.y - 9.0);
    danger_tag(ui, &text::short_place(lift, loss.place), over_the_rooms);
}

fn blamed(cause: Cause) -> Option<ShaftId> {
    match cause {
        Cause::Changing(id) | Cause::FullCars(id) | Cause::LongWait(id) => Some(id),
        Cause::NoRoute(_) | Cause::Rush(_) | Cause::Diverted => None,
    }
}

/// The picture in a paper frame, with the run's name and figures under it.
pub fn framed(ui: &mut Ui, lift: &Lift, animation: &Animation, sheet: Rect, with_account: bool) {
    let scale = (sheet.h / 640.0).clamp(0.8, 1.4);
    ui.rect(sheet, PAPER);
    let mut inside = sheet.inset((12.0 * scale).round());
    if with_account {
        let mut account = inside.cut_bottom(64.0 * scale);
        plot::waiting_times(
            ui,
            lift,
            account.cut_right(account.w * lift.loss.map_or(1.0, |_| 0.5)),
        );
        account.cut_right(16.0);
        let story = lift.loss.map(|loss| {
            let verdict = tr!("lift.verdict", place = text::place(lift, loss.place));
            format!("{verdict}\n{}", text::cause(lift, loss))
        });
        let style = Text::new((11.0 * scale).round(), ui.theme.muted).wrap().top();
        ui.text(&story.unwrap_or_default(), account, style);
    }
    let mut caption = inside.cut_bottom(56.0 * scale).inset_xy(0.0, 6.0 * scale);
    picture(ui, lift, animation, inside);
    let large = Text::new((22.0 * scale).round(), INK).bold();
    let small = Text::new((12.0 * scale).round().max(12.0), ui.theme.muted);
    let mut figures = caption.cut_right(caption.w * 0.28);
    ui.text(&lift.total().to_string(), figures.cut_top(26.0 * scale), large.right());
    ui.text(&tr!("lift.results.total"), figures, small.right());
    let name = text::shortened(ui, &text::run_name(lift), caption.w);
    ui.text(&name, caption.cut_top(26.0 * scale), large);
    let floors = lift.building.tallest();
    let key = if with_account { "lift.poster.print" } else { "lift.poster.caption" };
    ui.text(
        &tr!(key, name = tr!("lift.name"), week = lift.week(), floors = floors),
        caption,
        small,
    );
}

pub fn export(ui: &mut Ui, lift: &Lift, host: &mut Host) {
    let sheet = Rect::spanning(Vec2::ZERO, PRINT_SIZE);
    let draw = |ui: &mut Ui| framed(ui, lift, &Animation::still(lift), sheet, true);
    let picture = ui.picture(PRINT_SIZE, PRINT_PIXELS_PER_DP, draw);
    let name = format!("sky-lobby-{}-{}.png", host.today(), lift.total());
    host.ask(Request::Export(Export::Picture { name, picture }));
}
