//! The "1." or bullet at the start of a pasted list's lines.

use std::sync::LazyLock;

use regex::Regex;

use super::DropReason;
use super::split::Word;

/// The marker is the first group. What must follow it keeps "1.5 million" and "-3" as words.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let bullet = r"[•◦▪●○■□‣・①-⑳❶-❿]";
    let number = r"[(（\[]?[0-9０-９]{1,3}\x20?[.．)）\]:：、]";
    let spaced = r"[-–—*+·]|[0-9]{1,3}\x20[-–]|(?:[0-9]{1,2}\.){1,3}[0-9]{1,2}\.|\(?(?:[a-zA-Z가나다라마바사]|[ivx]{2,4}|[IVX]{2,4})[.)]";
    let pattern =
        format!(r"^\s*(?:({bullet})|({spaced})\s|({number})[^0-9０-９]|([0-9]{{1,3}})\t)");
    Regex::new(&pattern).expect("the list marker pattern is valid")
});

fn marker_end(line: &str) -> Option<usize> {
    let found = MARKER.is_match(line).then(|| MARKER.captures(line))??;
    found.iter().flatten().last().map(|marker| marker.end())
}

pub fn without_list_marker(text: &str) -> &str {
    &text[marker_end(text).unwrap_or(0)..]
}

/// Drops the words that lie within a marker.
pub fn drop_list_markers(text: &str, words: &mut [Word]) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        // Most lines start with two letters, which no marker but a Roman numeral does.
        let plain = matches!(line.as_bytes(), [a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && !b"ivxIVX".contains(b));
        if !plain && let Some(end) = marker_end(line) {
            let first = words.partition_point(|word| word.span.start < start);
            let within = words[first..].iter_mut().take_while(|word| word.span.end <= start + end);
            within.for_each(|word| word.dropped = Some(DropReason::ListMarker));
        }
        start += line.len();
    }
}
