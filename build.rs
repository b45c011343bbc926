//! Takes our four stop lists from the `stop-words` crate. Linking it would add sixty other
//! languages, and 100 KB, to the page.

use std::path::Path;

/// The Korean list has these as interjections or set phrases, but they are also "child", "time",
/// "to ride" and so on. It lacks the verbs that only carry grammar.
const KOREAN_CONTENT: &str = "아이 시간 시각 전자 양자 기타 팔 일 오르다 타다 놀라다 토하다 게우다";
const KOREAN_GRAMMAR: [&str; 5] = ["하다", "되다", "대하다", "위하다", "통하다"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::var("OUT_DIR")?;
    for code in ["en", "ko", "ja", "pt"] {
        let words = stop_words::lookup(code).ok_or("the stop-words crate lacks a language")?;
        // The Korean list also has punctuation, which is no word, and could not be edited as one.
        let mut words: Vec<&str> =
            words.iter().copied().filter(|word| word.contains(char::is_alphanumeric)).collect();
        if code == "ko" {
            words.retain(|word| !KOREAN_CONTENT.split(' ').any(|content| content == *word));
            words.extend(KOREAN_GRAMMAR);
        }
        std::fs::write(
            Path::new(&folder).join(format!("stop_words_{code}.txt")),
            words.join("\n"),
        )?;
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
