//! A player's own site: changed a step at a time, and shared as a code, a link or a file.

use crate::engine::code::{self, CodeError};
use crate::engine::{Game, Rng, Setup};
use crate::games::lift::sim::{Catalogue, Lift, MAX_SITE_BYTES, SITE_TEXT, Site, SiteFault};

fn mine() -> Site {
    Site::parse("name = 철의 요새 #1 = 🏢\nlook = alpine\ngrowth = 3\nsecond-tower-week = never")
        .unwrap()
}

fn fault(text: &str) -> SiteFault {
    Site::from_shared(text).unwrap_err().fault
}

#[test]
fn every_built_in_site_comes_back_from_its_code_and_its_text() {
    for listed in Catalogue::built_in().sites() {
        let site = &listed.file.as_ref().unwrap().site;
        assert!(site.to_code().len() < 400, "{}", listed.id);
        for shared in [site.to_code(), site.to_text()] {
            assert_eq!(Site::from_shared(&shared).as_ref(), Ok(site), "{shared}");
        }
    }
}

#[test]
fn any_site_that_steps_lead_to_starts_and_comes_back_from_its_code() {
    let keys: Vec<_> = mine().written().into_iter().map(|(key, _)| key).collect();
    for seed in 0..40 {
        let mut rng = Rng::stream(seed, "steps", 0);
        let mut site = mine();
        for _ in 0..30 {
            let key = rng.pick(&keys).unwrap();
            let way = *rng.pick(&[-1, 1]).unwrap();
            for _ in 0..rng.below(20) {
                site = site.stepped(key, way).unwrap_or(site);
            }
        }
        assert_ne!(site, mine());
        assert_eq!(Site::from_shared(&site.to_code()).as_ref(), Ok(&site));
        let lift = Lift::start(&Setup::seeded(seed).with(SITE_TEXT, site.to_text())).unwrap();
        assert_eq!((lift.invariants(), lift.site), (Ok(()), site));
    }
}

#[test]
fn a_step_stops_at_the_end_of_a_range_and_short_of_a_site_that_cannot_be() {
    let site = Site::parse("name = Edge\nslots = 1\ntop-floor = 10").unwrap();
    assert_eq!(site.stepped("slots", 1).map(|site| site.slots), Some(2));
    assert_eq!((site.stepped("slots", -1), site.stepped("floors", 1)), (None, None));
}

#[test]
fn a_site_is_found_in_a_link_a_wrapped_message_or_a_file_from_any_editor() {
    let code = mine().to_code();
    for shared in [
        format!("Try https://example.com/?game=lift#site={code} and tell me."),
        format!("> {}\r\n> {}\r\n", &code[..30], &code[30..]),
        format!("\u{feff}{}", mine().to_text().replace('\n', "\r\n")),
    ] {
        assert_eq!(Site::from_shared(&shared), Ok(mine()), "{shared}");
    }
}

#[test]
fn a_cut_or_mistyped_code_is_refused_as_damaged() {
    let code = mine().to_code();
    for length in 3..code.len() {
        assert_eq!(fault(&code[..length]), SiteFault::Code(CodeError::Damaged), "{length}");
    }
    let holed = format!("{}{}", &code[..20], &code[24..]);
    assert_eq!(fault(&holed), SiteFault::Code(CodeError::Damaged));
}

#[test]
fn a_code_of_another_kind_too_large_or_with_a_bad_site_says_which() {
    let packed = |text: &str| code::encode("L1-", text.as_bytes());
    assert_eq!(fault(&code::encode("T1-", b"name = A")), SiteFault::Code(CodeError::WrongKind));
    assert_eq!(fault(""), SiteFault::Code(CodeError::WrongKind));
    let padded = format!("name = Big\n{}", "#".repeat(MAX_SITE_BYTES));
    assert_eq!(fault(&packed(&padded)), SiteFault::Code(CodeError::TooLarge));
    assert_eq!(fault(&padded), SiteFault::TooLarge);
    let error = Site::from_shared(&packed("name = A\nslots = 0")).unwrap_err().to_string();
    assert_eq!(error, "line 2: slots takes a whole number from 1 to 8, not \"0\"");
}
