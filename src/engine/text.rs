//! The text of a file that a person wrote.

/// The error is the number of the first line that is not UTF-8. UTF-16 is told by its zero bytes.
pub fn from_utf8(bytes: &[u8]) -> Result<&str, usize> {
    let line_at = |at: usize| bytes[..at].split(|&byte| byte == b'\n').count();
    let text = str::from_utf8(bytes).map_err(|error| line_at(error.valid_up_to()))?;
    text.find('\0').map_or(Ok(text), |at| Err(line_at(at)))
}

/// The lines, whichever system ended them, without a byte order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}
