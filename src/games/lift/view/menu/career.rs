//! How far the player has come: the stars on each site, and which sites they open.

use crate::engine::Setup;
use crate::games::lift::sim::{Catalogue, ListedSite};
use crate::games::lift::view::Host;
use crate::games::lift::view::world::signs;
use crate::ui::{Color, Rect, Ui};

pub fn best(host: &Host, site: &ListedSite) -> Option<u64> {
    host.best(&Setup::default().with_packs(site.pack.as_slice()).own_board(site.id.clone()))
}

/// A best score from before there were stars counts too.
pub fn stars(host: &Host, site: &ListedSite) -> u8 {
    let best = site.file.as_ref().ok().zip(best(host, site));
    host.profile.stars(&site.id).max(best.map_or(0, |(file, best)| file.stars.earned_by(best)))
}

/// Those of the built-in sites.
pub fn all_stars(host: &Host) -> u32 {
    Catalogue::plain().sites().iter().map(|site| u32::from(stars(host, site))).sum()
}

/// How many more would open it, or `None` if it is open.
pub fn stars_lacking(ui: &Ui, host: &Host, site: &ListedSite) -> Option<u32> {
    let needed = site.file.as_ref().map_or(0, |file| file.stars_to_open);
    let is_open =
        ui.prefs.opens_everything || site.pack.is_some() || needed == 0 || stars(host, site) > 0;
    u32::from(needed).checked_sub(all_stars(host)).filter(|&lacking| lacking > 0 && !is_open)
}

pub fn star_row(ui: &mut Ui, row: Rect, earned: u8, unearned: Color) {
    let row = row.at_most(3.2 * row.h, row.h);
    for index in 0..3 {
        signs::star(ui, row.column(index.into(), 3, 0.0).centre(), row.h, index < earned, unearned);
    }
}
