//! Python literals.

use std::fmt::Write;

/// Lines are kept within this many characters where they can be.
pub const WIDTH: usize = 88;

/// A string literal. Whatever cannot be seen, or could end the literal or the line, is escaped.
pub fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\n' | '\r' | '\t' => literal.extend(character.escape_default()),
            // Rust's own escaping knows which characters are printable.
            _ if character == '\'' || character.escape_debug().len() == 1 => {
                literal.push(character)
            }
            '\0'..='\u{ffff}' => _ = write!(literal, "\\u{:04x}", character as u32),
            _ => _ = write!(literal, "\\U{:08x}", character as u32),
        }
    }
    literal + "\""
}

/// A regular expression, as a raw string where that is safe.
pub fn pattern(text: &str) -> String {
    let plain = string(text);
    let only_backslashes = plain.len() == text.len() + 2 + text.matches('\\').count();
    if only_backslashes && !text.ends_with('\\') { format!("r\"{text}\"") } else { plain }
}

/// A list of items that are already literals, on one line.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

pub fn strings(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    list(items.into_iter().map(|item| string(item.as_ref())))
}

/// `name = [...]`, with an item on each line, or else as many as fit.
pub fn assignment(name: &str, items: impl IntoIterator<Item = String>, one_a_line: bool) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line)
                if !one_a_line && line.chars().count() + item.chars().count() + 2 <= WIDTH =>
            {
                _ = write!(line, " {item},")
            }
            _ => lines.push(format!("    {item},")),
        }
    }
    match &lines[..] {
        [only] if !one_a_line => format!("{name} = [{}]", only.trim_start().trim_end_matches(',')),
        _ => format!("{name} = [\n{}\n]", lines.join("\n")),
    }
}

pub fn points(points: impl IntoIterator<Item = (f64, f64)>) -> impl Iterator<Item = String> {
    points.into_iter().map(|(x, y)| format!("[{x:?}, {y:?}]"))
}
