//! What Sky Lobby keeps between runs, and the modes that its runs are filed under.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::sim::{Lift, Mode};
use crate::engine::{Latest, Merge, Run};
use crate::kit::career::{self, Career, TUTORIAL};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    is_taught: bool,
    last_site: Latest<Option<String>>,
}

impl Profile {
    /// The player has neither finished the tutorial nor built on any site.
    pub fn is_new(&self) -> bool {
        !self.is_taught && self.last_site().is_none()
    }

    pub fn last_site(&self) -> Option<&str> {
        self.last_site.get().as_deref()
    }
}

impl Merge for Profile {
    fn merge(&mut self, other: &Self) {
        self.is_taught.merge(&other.is_taught);
        self.last_site.merge(&other.last_site);
    }
}

impl career::Profile for Profile {
    fn from_format_1(texts: &BTreeMap<String, String>) -> Self {
        let site = texts.get("site").map(|site| Latest::undated(Some(site.clone())));
        Self { is_taught: texts.contains_key("taught"), last_site: site.unwrap_or_default() }
    }
}

impl Career for Lift {
    type Profile = Profile;

    fn mode(run: &Run<Self>) -> &'static str {
        match run.game().mode {
            Mode::Tutorial => TUTORIAL,
            _ if run.game().site_id.is_none() => "custom",
            mode => mode.name(),
        }
    }

    fn earn(profile: &mut Profile, run: &Run<Self>, unix_millis: u64) {
        let lift = run.game();
        profile.is_taught |= lift.mode == Mode::Tutorial && lift.is_over();
        if lift.site_id.is_some() && run.setup().daily.is_none() {
            profile.last_site.note(lift.site_id.clone(), unix_millis);
        }
    }
}
