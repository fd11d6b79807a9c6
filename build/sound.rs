//! Lets quad-snd link on a Linux with no ALSA headers, or with no ALSA at all.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

pub fn link_alsa(out: &Path) {
    let compiler = env::var("RUSTC_LINKER").unwrap_or("cc".into());
    let search = Command::new(compiler).arg("-print-file-name=libasound.so.2").output();
    // A compiler that finds nothing prints the bare name back.
    let found = search.is_ok_and(|output| output.stdout.starts_with(b"/"));
    if !found {
        println!("cargo:rustc-cfg=silent");
        println!("cargo:warning=libasound.so.2 was not found, so this build has no sound");
    }
    // The linker reads this script in place of the link that the -dev package would add.
    let script = if found { "INPUT(libasound.so.2)\n" } else { "/* no ALSA */\n" };
    fs::write(out.join("libasound.so"), script).expect("OUT_DIR is writable");
    println!("cargo:rustc-link-search=native={}", out.display());
}
