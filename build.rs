//! Takes our four stop lists from the `stop-words` crate. Linking it would add sixty other
//! languages, and 100 KB, to the page.

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::var("OUT_DIR")?;
    for code in ["en", "ko", "ja", "pt"] {
        let words = stop_words::lookup(code).ok_or("the stop-words crate lacks a language")?;
        // The Korean list also has punctuation, which is no word, and could not be edited as one.
        let words: Vec<&str> =
            words.iter().copied().filter(|word| word.contains(char::is_alphanumeric)).collect();
        std::fs::write(
            Path::new(&folder).join(format!("stop_words_{code}.txt")),
            words.join("\n"),
        )?;
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
