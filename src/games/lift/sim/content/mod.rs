//! What makes one run unlike another: sites and twists.

pub mod catalogue;
mod setting;
pub mod site;
pub mod site_error;
pub mod site_file;
pub mod twist;
