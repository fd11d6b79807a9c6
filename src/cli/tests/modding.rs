//! What `check`, `--pack` and the set-up flags tell someone who makes a mod.

use std::fs;

use serde_json::{Value, json};

use super::Folder;
use crate::platform::pack::Pack;
use crate::platform::pack::samples::{Item, zip};

/// The manual's example without its puzzle and with its paths changed, as `@/mod` and `@/mod.zip`.
fn example_with(rename: impl Fn(&str) -> String) -> Folder {
    let folder = Folder::new();
    let example = Pack::open("docs/make/beekeeper".as_ref()).unwrap();
    let mut items = Vec::new();
    for (_, path) in example.files_in("deck") {
        let (name, bytes) = (format!("mod/{}", rename(&path)), example.read(&path).unwrap());
        fs::create_dir_all(folder.0.join(&name).parent().unwrap()).unwrap();
        fs::write(folder.0.join(&name), &bytes).unwrap();
        items.push(Item::stored(name, &bytes));
    }
    fs::write(folder.0.join("mod.zip"), zip(&items)).unwrap();
    folder
}

fn checked(folder: &Folder, path: &str) -> Vec<Value> {
    folder.answers(&format!("check {path} --json"), "")[0].as_array().unwrap().clone()
}

fn unused(found: &[Value]) -> Vec<&str> {
    found.iter().filter_map(|item| item["reason"].as_str()).collect()
}

#[test]
fn each_file_is_listed_once_with_the_reason_that_helps() {
    let folder =
        example_with(|path| path.replace("figures/", "figure/").replace("jelly.png", "jelly.jpg"));
    for path in ["@/mod", "@/mod.zip"] {
        let found = checked(&folder, path);
        let reasons = [
            "no pictures are read from `figure`; did you mean `figures`?",
            "a picture must be PNG; export this .jpg as a .png",
        ];
        assert_eq!((found.len(), unused(&found)), (8, reasons.to_vec()));
    }
    let printed = folder.run("check @/mod", "").1;
    for count in ["(jobs, 1 job)", "(relics, 1 relic)", "(cards, 3 cards)"] {
        assert!(printed.contains(count), "{printed}");
    }
}

#[test]
fn the_deck_folder_is_checked_with_its_pictures() {
    let folder = example_with(str::to_owned);
    let found = checked(&folder, "@/mod/deck");
    assert_eq!((found.len(), unused(&found)), (8, Vec::new()));
    assert!(!folder.run("check @/mod/deck", "").1.contains("note"));
    assert!(folder.refusal("list deck --pack @/mod/deck").ends_with("the folder that holds it"));
}

#[test]
fn doubled_endings_read_like_clean_ones() {
    let save = |folder: &Folder| {
        folder.answers("script deck --pack @/mod.zip --relics royal_jelly", "save @/run");
        fs::read_to_string(folder.0.join("run")).unwrap()
    };
    let clean = save(&example_with(str::to_owned));
    let folder = example_with(|path| {
        let path = path.replace("relics.json", "relics.json.txt").replace(".png", ".png.PNG");
        path.replace("jobs.json", "jobs.json.json")
    });
    assert_eq!(save(&folder), clean);
    for path in ["@/mod", "@/mod.zip", "@/mod/deck"] {
        let found = checked(&folder, path);
        assert_eq!((found.len(), unused(&found)), (8, Vec::new()), "{path}");
    }
    assert_eq!(checked(&folder, "@/mod/deck/relics.json.txt")[0]["relics"], 1);
    let deck = folder.0.join("mod/deck");
    fs::copy(deck.join("relics.json.txt"), deck.join("relics.json")).unwrap();
    assert_eq!(unused(&checked(&folder, "@/mod")), ["relics.json is used in its place"]);
}

#[test]
fn a_forgotten_deck_folder_is_named_wherever_the_pack_is_given() {
    const ADVICE: &str = "move cards.json, jobs.json, relics.json, art/ into deck/";
    let folder = example_with(|path| path.replace("deck/", ""));
    let (ending, printed) = folder.run("check @/mod", "");
    assert!(ending.is_ok() && printed.contains(ADVICE), "{printed}");
    let found = checked(&folder, "@/mod");
    assert_eq!(found.len() - unused(&found).len(), 3);
    for call in ["check @/mod.zip", "list deck --pack @/mod", "--pack @/mod.zip"] {
        let refusal = folder.refusal(call);
        assert!(refusal.contains("not a pack") && refusal.ends_with(ADVICE), "{refusal}");
    }
}

#[test]
fn a_run_starts_with_a_mods_job_and_relic() {
    let folder = Folder::new();
    let flags = "--pack docs/make/beekeeper --start-job beekeeper --relics royal_jelly";
    for mode in ["quick", "full"] {
        let state = folder.answers(&format!("script deck {flags} --mode {mode}"), "state");
        let said = json!(state).to_string();
        assert!(["beekeeper", "royal_jelly", "Swarm"].iter().all(|id| said.contains(id)), "{said}");
    }
    folder.answers(&format!("sim deck {flags} --bot simple --runs 2 --json --record @/run"), "");
    folder.answers("replay @/run --verify --pack docs/make/beekeeper", "");
}
