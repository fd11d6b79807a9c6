//! Zips as people and their tools make them, zips from strangers, and the shelf.

use std::fs;
use std::path::{Path, PathBuf};

use super::samples::{DESCRIPTOR, Item, zip, zip_of};
use super::*;

const CARDS: &[u8] = b"[{\"id\": \"Jab\"}, {\"id\": \"Jab\"}]\n";

struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let top = std::env::temp_dir().join(format!("pocket-packs-{}-{name}", std::process::id()));
        fs::create_dir_all(&top).unwrap();
        Self(top)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> PathBuf {
        let file = self.0.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, bytes).unwrap();
        file
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

fn open(items: &[Item]) -> Result<Pack, PackError> {
    Pack::of_zip("mod.zip", zip(items))
}

fn cards_of(pack: &Pack) -> Result<Vec<u8>, FileError> {
    let [(inner, path)] = &pack.files_in("deck")[..] else { panic!("{:?}", pack.paths()) };
    assert_eq!(inner, "cards.json");
    pack.read(path).map(Cow::into_owned)
}

fn names_in_use() -> Vec<String> {
    active().iter().map(|pack| pack.name().to_owned()).collect()
}

#[test]
fn a_zip_reads_alike_whichever_tool_made_it() {
    let streamed = |name, bytes| Item { flags: DESCRIPTOR, ..Item::deflated(name, bytes) };
    let finder = vec![
        Item::stored("내 모드/", b""),
        streamed("내 모드/.DS_Store", b"junk"),
        streamed("내 모드/deck/cards.json", CARDS),
        streamed("__MACOSX/내 모드/deck/._cards.json", b"twin"),
    ];
    let explorer_in_korea = vec![Item::deflated(b"\xb8\xf0\xb5\xe5/Deck/cards.json", CARDS)];
    let powershell = vec![Item::stored("deck\\", b""), Item::deflated("deck\\cards.json", CARDS)];
    let dropbox = vec![Item::stored("/", b""), Item::stored("./deck//cards.json", CARDS)];
    let appended =
        vec![Item::stored("deck/cards.json", b"[]"), Item::stored("deck/cards.json", CARDS)];
    for items in [finder, explorer_in_korea, powershell, dropbox, appended] {
        assert_eq!(cards_of(&open(&items).unwrap()).unwrap(), CARDS);
    }
    let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/zips");
    for tool in ["info-zip", "info-zip-64", "python", "python-streamed"] {
        let pack = Pack::open(&real.join(format!("{tool}.zip"))).unwrap();
        assert_eq!((pack.name(), &cards_of(&pack).unwrap()[..]), (tool, CARDS));
        assert_eq!(pack.read("Café 모드/empty.txt").unwrap().len(), 0, "{tool}");
    }
}

#[test]
fn a_second_download_has_the_name_of_the_first() {
    let name = |file| Pack::of_files(file, &[("CREDITS.txt", b"Me")]).name().to_owned();
    let files = ["bees (1).zip", "bees(12).ZIP", "bees (2026).zip", "bees (hard).zip", "(1).zip"];
    assert_eq!(files.map(name), ["bees", "bees", "bees (2026)", "bees (hard)", "(1)"]);
}

#[test]
fn a_name_in_a_code_page_gives_way_to_its_unicode_twin() {
    let extra = [b"\x75\x70\x0b\x00\x01crc!", "é.png".as_bytes()].concat();
    let pack = open(&[Item { extra, ..Item::stored(b"\x82.png", b"") }]).unwrap();
    assert_eq!(pack.follow("a.glb", "É.png").unwrap(), "é.png");
}

#[test]
fn a_zip_that_cannot_be_read_is_refused_with_the_cause() {
    let cards = Item::deflated("deck/cards.json", CARDS);
    let refusal = |item: Item| open(&[item]).err().unwrap();
    assert_eq!(refusal(Item { flags: 1, ..cards.clone() }), PackError::Encrypted);
    assert_eq!(refusal(Item { flags: 1, method: 99, ..cards.clone() }), PackError::Encrypted);
    assert_eq!(
        refusal(Item { method: 14, ..cards.clone() }),
        PackError::Compression("LZMA".into())
    );
    let whole = zip(&[cards]);
    let refusal = |bytes: &[u8]| Pack::of_zip("mod.zip", bytes.to_vec()).err().unwrap();
    assert_eq!(refusal(&whole[..whole.len() - 9]), PackError::Damaged);
    assert_eq!(refusal(b"7z\xbc\xaf"), PackError::NotAZip);
    assert_eq!(refusal(&vec![0; MAX_ZIP_BYTES + 1]), PackError::TooLarge);
}

#[test]
fn no_path_or_link_of_a_zip_leads_outside() {
    for path in ["../a.txt", "deck/../../a.txt", "..\\a.txt", "/etc/a.txt", "C:\\a.txt"] {
        assert!(matches!(open(&[Item::stored(path, b"")]), Err(PackError::Outside(_))), "{path}");
    }
    let link = Item { unix_mode: 0o120_777, ..Item::stored("deck/cards.json", b"../../a.json") };
    assert_eq!(cards_of(&open(&[link]).unwrap()), Err(FileError::Outside));
}

#[test]
fn limits_hold_whatever_a_zip_says_of_itself() {
    let many = |count| vec![Item::stored("a", b""); count];
    assert!(open(&many(MAX_ENTRIES)).is_ok());
    assert_eq!(open(&many(MAX_ENTRIES + 1)).err(), Some(PackError::TooManyEntries));
    let cards = Item::deflated("deck/cards.json", &vec![b' '; 1 << 20]);
    let stating = |size| Item { size, ..cards.clone() };
    assert_eq!(open(&vec![stating(30 << 20); 9]).err(), Some(PackError::UnpacksTooLarge));
    assert_eq!(cards_of(&open(&[stating(33 << 20)]).unwrap()), Err(FileError::TooLarge));
    for liar in [stating(0), stating(99), stating(2 << 20), Item { crc: 7, ..cards.clone() }] {
        assert!(matches!(cards_of(&open(&[liar]).unwrap()), Err(FileError::Unreadable(_))));
    }
}

#[test]
fn a_folder_has_the_limits_of_a_zip() {
    let scratch = Scratch::new("limits");
    let huge = fs::File::create(scratch.0.join("huge")).unwrap();
    huge.set_len(MAX_UNPACKED_BYTES + 1).unwrap();
    assert_eq!(Pack::at(&scratch.0).err(), Some(PackError::UnpacksTooLarge));
    huge.set_len(0).unwrap();
    for number in 0..MAX_ENTRIES {
        fs::hard_link(scratch.0.join("huge"), scratch.0.join(number.to_string())).unwrap();
    }
    assert_eq!(Pack::at(&scratch.0).err(), Some(PackError::TooManyEntries));
}

#[test]
fn a_changed_file_or_zip_is_read_again_and_nothing_else_is_news() {
    let scratch = Scratch::new("changes");
    scratch.write("folder/deck/cards.json", b"[]");
    let zipped = scratch.write("zipped.zip", &zip_of(&[("deck/cards.json", b"[]")]));
    use_named([scratch.0.join("folder"), zipped].map(|path| Pack::at(&path).unwrap()).into());
    let first = revision();
    scratch.write("folder/deck/.cards.json.swp", b"");
    assert!(look_again().is_empty() && revision() == first);
    scratch.write("folder/deck/cards.json", CARDS);
    assert_eq!(look_again()[0].name(), "folder");
    assert_ne!(revision(), first);
    scratch.write("zipped.zip", b"PK\x03\x04");
    assert_eq!(look_again()[0].pack.as_ref().err(), Some(&PackError::Damaged));
    assert_eq!(names_in_use(), ["folder"]);
    scratch.write("zipped.zip", &zip_of(&[("deck/cards.json", CARDS)]));
    look_again();
    assert_eq!(Vec::from_iter(active().iter().flat_map(|pack| cards_of(pack))), [CARDS; 2]);
}

#[test]
fn the_shelf_keeps_any_name_inside_itself_and_replaces_by_name() {
    let scratch = Scratch::new("shelf");
    open_shelf(Some(scratch.0.join("data")));
    let long = "𠮷".repeat(99);
    for name in ["../../<b>100%", "모드", "mod\u{202e}\n", "MOD", &long] {
        assert_eq!(keep(&Pack::of_files(name, &[("deck/cards.json", CARDS)])), Some(true));
    }
    look_again();
    assert_eq!(names_in_use(), ["/../<b>100%", "MOD", "모드", &long[..240]]);
    assert_eq!(scratch.0.join("data/packs").read_dir().unwrap().count(), 4);
    assert_eq!(scratch.0.read_dir().unwrap().count(), 1);
    assert_eq!(cards_of(&active()[1]).unwrap(), CARDS);
}

#[test]
fn removing_a_linked_folder_leaves_its_files() {
    let scratch = Scratch::new("linked");
    let cards = scratch.write("mine/deck/cards.json", CARDS);
    open_shelf(Some(scratch.0.join("data")));
    keep(&Pack::at(&scratch.0.join("mine")).unwrap());
    look_again();
    assert_eq!(all()[0].origin(), Origin::Linked);
    assert_eq!(remove("mine"), Some(true));
    look_again();
    assert!(all().is_empty() && cards.exists());
}

#[test]
fn a_full_shelf_still_takes_an_update() {
    let scratch = Scratch::new("full");
    for number in 0..MAX_KEPT {
        scratch.write(&format!("packs/{number}.zip"), &zip(&[]));
    }
    open_shelf(Some(scratch.0.clone()));
    assert!(has_room_for(&Pack::of_files("7", &[])));
    assert!(!has_room_for(&Pack::of_files("another", &[])));
}
