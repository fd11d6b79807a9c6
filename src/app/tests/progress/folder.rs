//! Saves in a real folder, when the program is killed, the disk is full or another copy is open.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use crate::app::saves::{SettingsFile, Store};
use crate::engine::Rng;
use crate::platform::system;

const VICTIM_FOLDER: &str = "POCKET_ARCADE_VICTIM_FOLDER";

fn fresh_folder(name: &str) -> PathBuf {
    let folder = env::temp_dir().join(format!("pocket-arcade-{name}-{}", std::process::id()));
    fs::remove_dir_all(&folder).ok();
    folder
}

fn store_in(folder: impl Into<PathBuf>) -> Store {
    Store::new(system::open_storage(Some(folder.into())))
}

fn settings_in(store: &mut Store) -> SettingsFile {
    let mut settings = SettingsFile::default();
    settings.sync(store);
    settings
}

/// Stores a number, padded so that writing it takes a while.
fn bind(settings: &mut SettingsFile, store: &mut Store, action: &str, number: u32) {
    let mut prefs = settings.prefs();
    prefs.bindings.insert(action.into(), vec![number.to_string(); 200]);
    settings.choose(&settings.prefs(), &prefs, 0);
    settings.sync(store);
}

fn bound(settings: &SettingsFile, action: &str) -> u32 {
    settings.prefs().bindings.get(action).map_or(0, |keys| keys[0].parse().unwrap())
}

/// It runs itself again as the victim, which saves ever larger numbers until it is killed.
#[test]
fn a_kill_at_any_moment_leaves_the_last_or_the_previous_save() {
    use std::io::{BufRead, BufReader};
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        let mut store = store_in(folder);
        let mut settings = settings_in(&mut store);
        for number in bound(&settings, "count") + 1.. {
            bind(&mut settings, &mut store, "count", number);
            println!("saved {number}");
        }
    }
    let folder = fresh_folder("killed");
    let mut rng = Rng::stream(0, "kills", 0);
    for _ in 0..200 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["a_kill_at_any_moment", "--nocapture"]).env(VICTIM_FOLDER, &folder);
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<u32>().ok());
        let first = saved.next().unwrap();
        thread::sleep(Duration::from_micros(rng.below(6_000).into()));
        victim.kill().and_then(|()| victim.wait()).unwrap();

        let mut store = store_in(&folder);
        let found = bound(&settings_in(&mut store), "count");
        assert!(found >= saved.last().unwrap_or(first) && store.take_problems().is_empty());
    }
    fs::remove_dir_all(folder).unwrap();
}

fn wait_for_news(store: &mut Store) {
    let has_come = (0..3_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        store.storage.take_news()
    });
    assert!(has_come);
}

#[test]
fn a_full_disk_keeps_the_last_save_and_is_tried_again_by_itself() {
    let folder = fresh_folder("full");
    let mut store = store_in(&folder);
    let mut settings = settings_in(&mut store);
    bind(&mut settings, &mut store, "count", 1);
    std::os::unix::fs::symlink("/dev/full", folder.join("settings.save.new")).unwrap();
    bind(&mut settings, &mut store, "count", 2);
    assert_eq!((bound(&settings_in(&mut store), "count"), settings.is_stored()), (1, false));

    fs::remove_file(folder.join("settings.save.new")).unwrap();
    wait_for_news(&mut store);
    settings.sync(&mut store);
    assert_eq!((bound(&settings_in(&mut store), "count"), settings.is_stored()), (2, true));
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn another_copys_write_is_news_and_ones_own_is_not() {
    let folder = fresh_folder("news");
    let [mut idle, mut busy] = [(); 2].map(|()| store_in(&folder));
    bind(&mut SettingsFile::default(), &mut busy, "count", 1);
    busy.write_soon("run", "2");
    wait_for_news(&mut idle);
    drop(busy.lock(false));
    assert!(!busy.storage.take_news());
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn two_copies_writing_at_once_lose_nothing() {
    let folder = fresh_folder("shared");
    thread::scope(|scope| {
        for copy in 0..2 {
            let folder = &folder;
            scope.spawn(move || {
                let mut store = store_in(folder);
                let mut settings = SettingsFile::default();
                for number in (0..25).map(|turn| turn * 2 + copy) {
                    bind(&mut settings, &mut store, &number.to_string(), number);
                }
            });
        }
    });
    assert_eq!(settings_in(&mut store_in(&folder)).prefs().bindings.len(), 50);
    fs::remove_dir_all(folder).unwrap();
}
