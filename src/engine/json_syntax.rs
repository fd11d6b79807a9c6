//! Says in plain words why a file that a person wrote is not JSON.

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];
const USE_STRAIGHT_QUOTES: &str = "JSON takes only straight double quotes, as in \"name\"";

/// By the start of the parser's own words.
const CAUSES: [(&str, &str); 9] = [
    ("expected `,`", "a comma or a closing bracket is missing, or the bracket is the wrong one"),
    ("expected `:`", "a colon is missing after the name"),
    ("expected value", "a value is missing, or a word lacks its double quotes"),
    ("expected ident", "a word lacks its double quotes"),
    ("key must be", "a name in double quotes must come here"),
    ("trailing characters", "something follows the bracket that closes the file"),
    ("control character", "a text lacks its closing quote, or holds a tab"),
    ("invalid escape", "a backslash in a text must be written twice"),
    ("invalid number", "a number must be written like 7, -3 or 0.5"),
];

/// The line to mend, and the cause. A fault in what well-formed JSON says keeps its words.
pub fn line_and_cause(text: &str, error: &serde_json::Error) -> (usize, String) {
    let message = error.to_string();
    let said = message.rsplit_once(" at line ").map_or(&message[..], |(said, _)| said);
    let line = error.line().max(1);
    if error.is_eof() {
        return (line, "the file is cut short: a closing quote or bracket is missing".into());
    }
    if !error.is_syntax() {
        return (line, said.into());
    }
    let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let last_read = (line_start + error.column()).saturating_sub(1);
    let place = (0..=last_read).rfind(|&place| text.is_char_boundary(place)).unwrap_or(0);
    let (before, rest) = text.split_at(place);
    let line_of = |start: &str| start.matches('\n').count() + 1;
    // The parser notices these only at whatever comes next, which may be lines later.
    if said == "trailing comma" {
        return (line_of(before.trim_end()), "remove the comma after the last item".into());
    }
    if said.starts_with("expected `,`") && rest.starts_with(['"', '{', '[']) {
        return (line_of(before.trim_end()), "a comma is missing between two items".into());
    }
    (line_of(before), cause_at(before, rest, said).into())
}

fn cause_at<'a>(before: &str, rest: &str, said: &'a str) -> &'a str {
    // A curly quote does not close a text, which then runs on to the next straight one.
    let last_text = before.rsplit('"').find(|piece| !piece.is_empty()).unwrap_or_default();
    let has_run_on = last_text.contains("”,") || last_text.contains("”:");
    if rest.starts_with(CURLY_QUOTES) || rest.starts_with('\'') || has_run_on {
        return USE_STRAIGHT_QUOTES;
    }
    if rest.starts_with("//") || rest.starts_with("/*") {
        return "JSON has no comments; remove this one";
    }
    if rest.starts_with(['，', '：', '、']) {
        return "JSON takes only the plain comma and colon, not the wide ones";
    }
    CAUSES.iter().find(|(start, _)| said.starts_with(start)).map_or(said, |&(_, cause)| cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_named_on_its_own_line_in_plain_words() {
        for (text, line, start) in [
            ("{\n\"a\": 1,\n\n}", 2, "remove the comma"),
            ("{\r\n\"a\": [1,\r\n]}", 2, "remove the comma"),
            ("{\n\"a\": {}\n\"b\": 2}", 2, "a comma is missing"),
            ("{\n\"벌\": “b”}", 2, USE_STRAIGHT_QUOTES),
            ("{\n“a”: 1}", 2, USE_STRAIGHT_QUOTES),
            ("{\n'a': 1}", 2, USE_STRAIGHT_QUOTES),
            ("{\n\"a\": \"b”, \"c\": 1}", 2, USE_STRAIGHT_QUOTES),
            ("{\n// mine\n\"a\": 1}", 2, "JSON has no comments"),
            ("{\n\"a\": 1 /* mine */}", 2, "JSON has no comments"),
            ("{\n\"a\": 1，\"b\": 2}", 2, "JSON takes only the plain comma"),
            ("{\n\"a\": \"b\n}", 2, "a text lacks its closing quote"),
            ("{\na: 1}", 2, "a name in double quotes"),
            ("{\n\"a\": found}", 2, "a word lacks"),
            ("{\n\"a\" 1}", 2, "a colon is missing"),
            ("{}\n}", 2, "something follows"),
            ("{\n\"a\": 1", 2, "the file is cut short"),
            ("", 1, "the file is cut short"),
        ] {
            let error = text.parse::<serde_json::Value>().unwrap_err();
            let (found, cause) = line_and_cause(text, &error);
            assert!(found == line && cause.starts_with(start), "{text}: {found}: {cause}");
        }
    }
}
