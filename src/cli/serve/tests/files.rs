//! The site's files.

use super::client::request;
use super::*;

#[test]
fn files_have_their_types_ranges_and_caching() {
    let home = Home::new();
    let server = home.serve("");
    let lasting = "public, max-age=31536000, immutable";
    let files = [
        ("worker.js", "text/javascript; charset=utf-8", "no-cache"),
        ("embed.html", "text/html; charset=utf-8", "no-cache"),
        ("manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("LICENSE", "text/plain; charset=utf-8", "no-cache"),
        ("icon-192.0123456789ab.png", "image/png", lasting),
        ("arcade.0123456789ab.wasm.lzma", "application/octet-stream", lasting),
    ];
    for (name, kind, caching) in files {
        home.write(&format!("site/{name}"), "0123456789");
        let path = format!("/{name}?v=1");
        let whole = server.get(&path);
        assert_eq!([whole.header("content-type"), whole.header("cache-control")], [kind, caching]);
        assert_eq!(whole.body, "0123456789");
        let piece = server.get_with(&path, "Range: bytes=2-4\r\n");
        assert_eq!((piece.status, piece.header("content-range")), (206, "bytes 2-4/10"));
        assert_eq!(piece.body, "234");
        assert_eq!(server.get_with(&path, "Range: bytes=20-\r\n").status, 416);
        let unchanged = format!("If-None-Match: {}\r\n", whole.header("etag"));
        assert_eq!(server.get_with(&path, &unchanged).status, 304);
        let head = server.send(&request(&format!("HEAD {path}"), "", ""));
        assert_eq!((head.header("content-length"), head.body.as_str()), ("10", ""));
    }
    let resumed = server.get_with("/worker.js", "Range: bytes=2-4\r\nIf-Range: \"old\"\r\n");
    assert_eq!(resumed.body, "0123456789");
    assert_eq!(server.send(&request("PUT /worker.js", "", "x")).refusal(), "405 bad_method");
}

#[test]
fn the_first_page_is_given_the_script_for_boards_and_follows_a_new_build() {
    let home = Home::new();
    let server = home.serve("");
    let page = server.get("/?game=lift");
    assert!(page.body.contains("arcadeBoards") && page.body.ends_with("<body>Play</body>"));
    assert_eq!(page.body, server.get("/index.html").body);
    assert_eq!(page.header("cache-control"), "no-cache");
    assert_eq!(fs::read_to_string(home.0.join("site/index.html")).unwrap(), PAGE);
    let unchanged = format!("If-None-Match: {}\r\n", page.header("etag"));
    assert_eq!(server.get_with("/", &unchanged).status, 304);

    fs::remove_dir_all(home.0.join("site")).unwrap();
    home.write("site/index.html", PAGE.replace("Play", "New"));
    assert!(server.get_with("/", &unchanged).body.ends_with("<body>New</body>"));
}

#[test]
fn no_path_or_link_leads_outside_the_site() {
    let home = Home::new();
    for secret in ["secret.txt", "site-old/secret.txt", "site/.git/config", "site/.env"] {
        home.write(secret, "swordfish");
    }
    home.write("site/a b/한.txt", "fine");
    #[cfg(unix)]
    for (link, target) in [("out", ".."), ("out.txt", "../secret.txt"), ("env", ".env")] {
        std::os::unix::fs::symlink(target, home.0.join("site").join(link)).unwrap();
    }
    let server = home.serve("");
    assert_eq!(server.get("/a%20b/%ED%95%9C.txt").body, "fine");
    let absolute = format!("/{}", home.0.join("secret.txt").display());
    let paths = "/../secret.txt /%2e%2e/secret.txt /..%2fsecret.txt /..%5csecret.txt /%252e%252e/ \
        /a%20b/../../secret.txt /../site-old/secret.txt /../boards.db /index.html%00 /%ff /a%20b \
        /a%20b/ /.env /.git/config /out/secret.txt /out.txt /env /out/boards.db /api/../secret.txt";
    for path in paths.split_whitespace().chain([absolute.as_str()]) {
        assert_eq!(server.get(path).refusal(), "404 not_found", "{path}");
    }
}
