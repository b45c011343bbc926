//! The "1." or bullet at the start of a pasted list's lines.
//!
//! Each function here takes one form of marker off the start of a line, and gives what is left.

use std::ops::RangeInclusive;

fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}

fn is_digit_of_any_width(sign: char) -> bool {
    matches!(sign, '0'..='9' | '０'..='９')
}

fn after_run(text: &str, member: fn(char) -> bool, lengths: RangeInclusive<usize>) -> Option<&str> {
    let rest = text.trim_start_matches(member);
    lengths.contains(&text[..text.len() - rest.len()].chars().count()).then_some(rest)
}

fn after_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(|sign| "•◦▪●○■□‣・".contains(sign) || matches!(sign, '①'..='⑳' | '❶'..='❿'))
}

/// "-" or "3 -".
fn after_dash(line: &str) -> Option<&str> {
    let numbered = || after_run(line, is_digit, 1..=3)?.strip_prefix(' ')?.strip_prefix(['-', '–']);
    line.strip_prefix(['-', '–', '—', '*', '+', '·']).or_else(numbered)
}

/// "2.1." and deeper.
fn after_section(line: &str) -> Option<&str> {
    let levels = std::iter::successors(Some(line), |rest| {
        after_run(rest, is_digit, 1..=2)?.strip_prefix('.')
    });
    levels.take(5).skip(2).last()
}

/// "a)", "(가)" or "iv.".
fn after_letter(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let is_letter = |sign: char| sign.is_ascii_alphabetic() || "가나다라마바사".contains(sign);
    after_run(line, |sign| matches!(sign, 'i' | 'v' | 'x'), 2..=4)
        .or_else(|| after_run(line, |sign| matches!(sign, 'I' | 'V' | 'X'), 2..=4))
        .or_else(|| line.strip_prefix(is_letter))?
        .strip_prefix(['.', ')'])
}

/// "1.", "(2)" or "３、".
fn after_number(line: &str) -> Option<&str> {
    let line = line.strip_prefix(['(', '（', '[']).unwrap_or(line);
    let rest = after_run(line, is_digit_of_any_width, 1..=3)?;
    rest.strip_prefix(' ')
        .unwrap_or(rest)
        .strip_prefix(['.', '．', ')', '）', ']', ':', '：', '、'])
}

/// The text after its list marker. What must follow one keeps "1.5 million" and "-3" as words.
pub fn without_list_marker(text: &str) -> &str {
    let line = text.trim_start();
    let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let no_digit = |rest: &&str| rest.starts_with(|sign| !is_digit_of_any_width(sign));
    after_bullet(line)
        .or_else(|| after_dash(line).filter(spaced))
        .or_else(|| after_section(line).filter(spaced))
        .or_else(|| after_letter(line).filter(spaced))
        .or_else(|| after_number(line).filter(no_digit))
        .or_else(|| after_run(line, is_digit, 1..=3).filter(|rest| rest.starts_with('\t')))
        .unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// The marker is the group that matches.
    const MARKER: &str = r"(?x) ^\s* (?:
        ([•◦▪●○■□‣・①-⑳❶-❿])
        | ( [-–—*+·] | [0-9]{1,3}\x20[-–] | (?:[0-9]{1,2}\.){2,4}
          | \(? (?:[a-zA-Z가나다라마바사] | [ivx]{2,4} | [IVX]{2,4}) [.)] ) \s
        | ([(（\[]? [0-9０-９]{1,3} \x20? [.．)）\]:：、]) [^0-9０-９]
        | ([0-9]{1,3}) \t )";

    #[test]
    fn markers_are_those_of_the_pattern() {
        let pattern = regex::Regex::new(MARKER).unwrap();
        let config =
            ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(0), ..Default::default() };
        proptest!(config, |(line in r"(1|2\.|[ \t３ivXa가.()、•-]){0,7}")| {
            let marker = pattern.captures(&line).and_then(|found| found.iter().flatten().last());
            prop_assert_eq!(super::without_list_marker(&line), &line[marker.map_or(0, |it| it.end())..]);
        });
    }
}
