//! Takes two tables from crates that would be too large to put in the page: our four stop lists
//! from the sixty of `stop-words`, and the kinds of character from `regex-syntax`.

#[allow(dead_code)]
#[path = "src/language/kind.rs"]
mod kind;

use std::path::PathBuf;

use kind::Kind;
use regex_syntax::hir::{Class, HirKind};

/// The Korean list has these as interjections or set phrases, but they are also "child", "time",
/// "to ride" and so on. It lacks the verbs that only carry grammar.
const KOREAN_CONTENT: &str = "아이 시간 시각 전자 양자 기타 팔 일 오르다 타다 놀라다 토하다 게우다";
const KOREAN_GRAMMAR: [&str; 5] = ["하다", "되다", "대하다", "위하다", "통하다"];

const CLASSES: [(Kind, &str); 13] = [
    (Kind::PYTHON_WORD, r"[\p{L}\p{N}_]"),
    (Kind::SPACE, r"[\s\x1c-\x1f]"),
    (Kind::PLAIN, r"[0-9A-Za-zÀ-ÖØ-öø-ɏ가-힣]"),
    (Kind::GAP, r"[[[:ascii:]--[0-9A-Za-z_.,:;']]\u{a0}«»–—“”…\u{3000}、。「」『』（）！？・]"),
    (Kind::JOINER, r"[.,:;']"),
    (Kind::KANJI, r"[[\p{Han}〆]&&\p{Alphabetic}]"),
    (Kind::HIRAGANA, r"[\p{Hiragana}&&\p{L}]"),
    (Kind::KATAKANA, r"[[\p{Katakana}ーｰﾞﾟ]&&\p{L}]"),
    (Kind::HANGUL, r"[가-힣]"),
    (Kind::UNSPACED, r"[[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]&&\p{L}]"),
    (Kind::MARK, r"\p{M}"),
    (
        Kind::UNSETTLED,
        r"[^\x00-ÿ‐-‘‚-‧※℃Ⅰ-ⅻ←-⋿①-⓿─-♯\u{3000}-〜ぁ-ゖァ-ーㄱ-ㅣ一-鿿가-힣！-ﾝ￥\u{40000}-\u{10ffff}]",
    ),
    (Kind::CAPITAL, r"[\p{Changes_When_Lowercased}\p{Cn}--A-Z--\u{20000}-\u{10ffff}]"),
];

fn stop_list(code: &str) -> String {
    let words = stop_words::lookup(code).expect("the crate has our languages");
    // The Korean list also has punctuation, which is no word, and could not be edited as one.
    let mut words: Vec<&str> =
        words.iter().copied().filter(|word| word.contains(char::is_alphanumeric)).collect();
    if code == "ko" {
        words.retain(|word| !KOREAN_CONTENT.split(' ').any(|content| content == *word));
        words.extend(KOREAN_GRAMMAR);
    }
    words.join("\n")
}

/// The runs of characters of the same kinds, as Rust.
fn runs_of_kinds() -> String {
    let mut table = vec![0; 0x4_0000];
    for (kind, class) in CLASSES {
        let parsed = regex_syntax::parse(class).map(|hir| hir.into_kind());
        let Ok(HirKind::Class(Class::Unicode(class))) = parsed else {
            unreachable!("{class} is a character class");
        };
        for range in class.iter() {
            let cells = table.get_mut(range.start() as usize..=range.end() as usize);
            cells.into_iter().flatten().for_each(|cell| *cell |= kind.0);
        }
    }
    let runs = table.chunk_by(u16::eq).flat_map(|run| run.chunks(u16::MAX.into()));
    format!("{:?}", runs.map(|run| (run.len(), run[0])).collect::<Vec<_>>())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    for code in ["en", "ko", "ja", "pt"] {
        std::fs::write(folder.join(format!("stop_words_{code}.txt")), stop_list(code))?;
    }
    std::fs::write(folder.join("kinds.rs"), runs_of_kinds())?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
