//! Saves in a real folder, when the program is killed, the disk is full or another copy is open.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use crate::app::store::Store;
use crate::engine::{Rng, envelope};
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

/// It runs itself again as the victim, which saves ever larger numbers until it is killed.
#[test]
fn a_kill_at_any_moment_leaves_the_last_or_the_previous_save() {
    use std::io::{BufRead, BufReader};
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        let (mut store, mut save) = (store_in(folder), Vec::new());
        loop {
            store.update("run", &mut save, |save: &mut Vec<u32>| {
                *save = vec![save.first().map_or(1, |last| last + 1); 5_000];
            });
            println!("saved {}", save[0]);
        }
    }
    let (folder, mut rng) = (fresh_folder("killed"), Rng::stream(0, "kills", 0));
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
        let save: Vec<u32> = store.load("run", envelope::parse).unwrap();
        assert!(save[0] >= saved.last().unwrap_or(first) && store.take_problems().is_empty());
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn a_full_disk_is_reported_and_keeps_the_last_save() {
    let (folder, full) = (fresh_folder("full"), std::path::Path::new("/dev/full"));
    let mut store = store_in(&folder);
    store.save("run", "1");
    assert_eq!(store.load("run", envelope::parse), Some(1));
    std::os::unix::fs::symlink(full, folder.join("run.save.new")).unwrap();
    store.save("run", "2");
    assert_eq!((store.load("run", envelope::parse), store.is_failing()), (Some(1), true));

    fs::remove_file(folder.join("run.save.new")).unwrap();
    store.save("run", "3");
    assert_eq!((store.load("run", envelope::parse), store.is_failing()), (Some(3), false));
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn two_copies_writing_at_once_lose_no_record() {
    let folder = fresh_folder("shared");
    thread::scope(|scope| {
        for copy in 0..2 {
            let folder = &folder;
            scope.spawn(move || {
                let (mut store, mut known) = (store_in(folder), Vec::<u32>::new());
                for run in 0..25 {
                    store.update("scores", &mut known, |scores| scores.push(run * 2 + copy));
                }
            });
        }
    });
    let mut scores: Vec<u32> = store_in(&folder).load("scores", envelope::parse).unwrap();
    scores.sort_unstable();
    assert_eq!(scores, Vec::from_iter(0..50));
    fs::remove_dir_all(folder).unwrap();
}
