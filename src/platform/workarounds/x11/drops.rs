//! Files dropped on the window, by the XDND protocol.
//!
//! miniquad refuses the list of addresses that file managers offer, reads a file of any size whole,
//! and never says that it has finished. So drops are sent on to a window of ours.

use std::ffi::{OsString, c_ulong};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use x11_dl::xlib::{self, Atom, Window, XClientMessageEvent, XSelectionEvent};

use super::connection::Connection;
use crate::platform::inbox;

const VERSION: Atom = 5;

pub struct Drops<'a> {
    connection: &'a Connection,
    window: Window,
    mailbox: Window,
    /// The window that a file is being dragged from.
    source: Window,
    offers_files: bool,
}

impl<'a> Drops<'a> {
    pub fn accept(connection: &'a Connection, window: Window, mailbox: Window) -> Self {
        for target in [mailbox, window] {
            connection.set_property(target, c"XdndAware", xlib::XA_ATOM, &[VERSION]);
            connection.set_property(target, c"XdndProxy", xlib::XA_WINDOW, &[mailbox]);
        }
        Self { connection, window, mailbox, source: 0, offers_files: false }
    }

    pub fn hear(&mut self, message: &XClientMessageEvent) {
        let Self { connection, .. } = *self;
        let data: &[c_ulong] = message.data.as_ref();
        let is = |name| message.message_type == connection.atom(name);
        let file_list = connection.atom(c"text/uri-list");
        if is(c"XdndEnter") {
            self.source = data[0];
            let more_types: Vec<Atom> = connection.property(self.source, c"XdndTypeList");
            self.offers_files = data[2..].contains(&file_list) || more_types.contains(&file_list);
        } else if is(c"XdndPosition") {
            let status = [self.window, self.offers_files.into(), 0, 0, self.action()];
            self.answer(c"XdndStatus", status);
        } else if is(c"XdndDrop") {
            let Connection { x, display } = connection;
            let selection = connection.atom(c"XdndSelection");
            let time = data[2];
            // SAFETY: the display is open.
            unsafe {
                (x.XConvertSelection)(*display, selection, file_list, selection, self.mailbox, time)
            };
        }
    }

    pub fn receive(&self, selection: &XSelectionEvent) {
        let list = match selection.property {
            0 => Vec::new(),
            _ => self.connection.property(self.mailbox, c"XdndSelection"),
        };
        self.answer(c"XdndFinished", [self.window, self.offers_files.into(), self.action(), 0, 0]);
        if let Some(path) = first_file(&list) {
            inbox::post_file(&path);
        }
    }

    fn action(&self) -> Atom {
        if self.offers_files { self.connection.atom(c"XdndActionCopy") } else { 0 }
    }

    fn answer(&self, kind: &std::ffi::CStr, data: [c_ulong; 5]) {
        let message = self.connection.message(self.source, kind, data);
        self.connection.send(self.source, xlib::NoEventMask, message);
    }
}

/// An address that is not of a file here gives a path that cannot be read, and so a message.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let list = String::from_utf8_lossy(list);
    let address = list.lines().find(|line| !line.is_empty() && !line.starts_with('#'))?;
    let address = address.trim_end_matches('\0');
    let local = address.strip_prefix("file:").map(|rest| match rest.strip_prefix("//") {
        Some(host_and_path) => host_and_path.trim_start_matches(|letter| letter != '/'),
        None => rest,
    });
    let bytes = percent_encoding::percent_decode_str(local.unwrap_or(address)).collect();
    Some(OsString::from_vec(bytes).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_file_is_found_in_each_file_managers_list() {
        for list in [
            "file:///home/%EC%B2%A0%20a.txt\r\nfile:///home/b.txt\r\n",
            "# from Dolphin\nfile:/home/철%20a.txt",
            "file://localhost/home/철 a.txt\0",
        ] {
            assert_eq!(first_file(list.as_bytes()), Some("/home/철 a.txt".into()), "{list}");
        }
        assert_eq!(first_file(b"\r\n"), None);
    }
}
