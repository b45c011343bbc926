use proptest::prelude::*;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use wordglass::language::{StopList, StopWords};
use wordglass::text::{DropReason, Tokenizer, WordOptions, tokenize};
use wordglass::workbench::Settings;
use wordglass::{Options, tfidf};

use crate::{awkward_text, seeded};

fn as_typed(tokenizer: Tokenizer) -> WordOptions {
    WordOptions { tokenizer, lowercase: false, normalize: false, ..Default::default() }
}

fn words(text: &str, options: &WordOptions) -> Vec<String> {
    tokenize(text, options).unwrap().tokens.into_iter().map(|token| token.text).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn unicode_words_are_those_of_the_library(text in "[a-cZ09é학_.,:;'’ \n\"\\-\u{301}\u{200d}α👍]{0,150}") {
        let ours = words(&text, &as_typed(Tokenizer::Unicode));
        prop_assert_eq!(ours, text.unicode_words().collect::<Vec<_>>());
    }

    #[test]
    fn the_fast_splitters_agree_with_plain_ones(text in awkward_text()) {
        prop_assert_eq!(words(&text, &as_typed(Tokenizer::Whitespace)), text.split_whitespace().collect::<Vec<_>>());
        thread_local!(static PYTHON: Regex = Regex::new(r"[\p{L}\p{N}_]{2,}").unwrap());
        let expected: Vec<_> = PYTHON.with(|pattern| pattern.find_iter(&text).map(|found| found.as_str()).collect());
        prop_assert_eq!(words(&text, &as_typed(Tokenizer::ScikitLearn)), expected);
    }

    #[test]
    fn every_span_holds_its_word(text in awkward_text()) {
        let options = Settings::default().options_for(&[wordglass::Language::En]).words;
        let cut = tokenize(&text, &options).unwrap();
        let units: Vec<u16> = text.encode_utf16().collect();
        let kept = cut.tokens.iter().map(|token| (&token.text, token.start, token.end));
        for (word, start, end) in kept.chain(cut.dropped.iter().map(|word| (&word.text, word.start, word.end))) {
            // Whether a sigma is final depends on what stands around the span.
            let plain = |text: &str| text.to_lowercase().nfc().collect::<String>().replace('’', "'").replace('ς', "σ");
            prop_assert!(plain(&String::from_utf16(&units[start..end]).unwrap()).contains(&plain(word)));
        }
        prop_assert!(cut.tokens.is_sorted_by_key(|token| token.start));
    }

    #[test]
    fn composed_and_decomposed_text_give_the_same_terms(text in awkward_text()) {
        let options = WordOptions::default();
        prop_assert_eq!(words(&text.nfc().collect::<String>(), &options), words(&text.nfd().collect::<String>(), &options));
    }
}

#[test]
fn list_markers_are_not_words_but_numbers_are() {
    let options = WordOptions {
        drop_list_markers: true,
        tokenizer: Tokenizer::Whitespace,
        ..Default::default()
    };
    for marker in
        ["1.", "12)", "(3)", "•", "-", "*", "a)", "iv.", "①", "2.1.", "4 -", "가.", "１．"]
    {
        assert_eq!(
            words(&format!("{marker} owls\n  {marker} hunt"), &options),
            ["owls", "hunt"],
            "{marker}"
        );
    }
    for start in ["1.5", "3", "1984.", "-3", "10:30", "a", "i"] {
        assert_eq!(words(&format!("{start} owls"), &options), [start, "owls"]);
    }
}

#[test]
fn particles_come_off_but_nouns_stay_whole() {
    let options = WordOptions { drop_particles: true, ..Default::default() };
    let cases = [
        ("고양이가 고양이는 고양이", "고양이 고양이 고양이"),
        ("학교에서 책을 AI가 서울로", "학교 책 ai 서울"),
        ("사과 가을 국가 포도 회의 아이", "사과 가을 국가 포도 회의 아이"),
        ("私はりんごを食べません", "私 りんご 食 ません"),
        ("昨日学校で今週末の話", "昨日 学校 今週末 話"),
        ("ねこはかわいい", "ねこ"),
    ];
    for (text, expected) in cases {
        assert_eq!(words(text, &options).join(" "), expected);
    }
}

#[test]
fn negators_outlive_the_stop_list_in_each_language() {
    let cases = [
        (StopList::En, "it is not no", "not no"),
        (StopList::Pt, "não é no", "não"),
        (StopList::Ja, "それ ない", "ない"),
    ];
    for (list, text, expected) in cases {
        let options = WordOptions {
            stop_words: StopWords::List(list),
            keep_negators: true,
            ..Default::default()
        };
        assert_eq!(words(text, &options).join(" "), expected);
    }
}

#[test]
fn words_that_a_pattern_misses_are_reported() {
    let cut = tokenize("Call 555 now", &as_typed(Tokenizer::Pattern(r"\d*".into()))).unwrap();
    assert_eq!(cut.tokens.len(), 1);
    let dropped: Vec<_> = cut.dropped.iter().map(|word| (&*word.text, word.reason)).collect();
    assert_eq!(dropped, [("Call", DropReason::Unmatched), ("now", DropReason::Unmatched)]);
}

#[test]
fn the_shortcuts_of_normalising_hold_for_every_character() {
    let options =
        WordOptions { tokenizer: Tokenizer::Pattern("(?s).+".into()), ..WordOptions::default() };
    let documents: Vec<String> =
        ('\u{80}'..'\u{1f000}').map(|character| format!("E{character}")).collect();
    let counts =
        tfidf(&documents, &Options { words: options, ..Options::default() }).unwrap().counts;
    for (row, text) in counts.matrix.iter().zip(&documents) {
        let expected = text.to_lowercase().nfc().collect::<String>().replace('’', "'");
        assert_eq!(counts.term(row.columns[0] as usize), expected, "{text:?}");
    }
}

/// Options with every step that needs no dictionary switched on or off.
fn any_options() -> impl Strategy<Value = WordOptions> {
    use Tokenizer::*;
    let tokenizers = prop::sample::select(vec![
        Unicode,
        Whitespace,
        Treebank,
        WordPunct,
        Keras,
        Characters,
        MorphemesKo,
    ]);
    (tokenizers, any::<[bool; 7]>()).prop_map(|(tokenizer, on)| WordOptions {
        tokenizer,
        strip_html: on[0],
        strip_urls: on[0],
        strip_pattern: on[1].then(|| r"\d|.$".into()),
        compatibility: on[2],
        strip_accents: on[3],
        lowercase: on[4],
        normalize: on[5],
        drop_particles: on[6],
        equivalents: vec![vec!["Cat".into(), "İ x".into(), "학교".into(), "é".into()]],
        stemmer: wordglass::text::Stemmer::Lancaster,
        dictionaries: wordglass::text::Dictionaries::making_do(),
        ..Default::default()
    })
}

fn marked_up_text() -> impl Strategy<Value = String> {
    let marks = prop::sample::select(vec![
        "<b>", "</p>", "&amp;", "&#769;", "www.x.y", "\"", "''", "ｶﾞ", "ﬁ", "ẞ", "ǰ", "J\u{30c}",
        "。", "? ",
    ]);
    prop::collection::vec((awkward_text(), marks), 0..4)
        .prop_map(|parts| parts.into_iter().map(|(text, mark)| text + mark).collect())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn spans_are_whole_characters_of_the_original_under_any_options(text in marked_up_text(), options in any_options()) {
        let (cut, units) = (tokenize(&text, &options).unwrap(), text.encode_utf16().collect::<Vec<_>>());
        let spans = cut.tokens.iter().map(|it| it.start..it.end).chain(cut.dropped.iter().map(|it| it.start..it.end));
        for span in spans {
            prop_assert!(!span.is_empty() && String::from_utf16(&units[span]).is_ok());
        }
        prop_assert!(cut.tokens.is_sorted_by_key(|token| token.start));
    }

    #[test]
    fn sentences_lose_nothing_but_white_space(text in marked_up_text(), repeats in prop::sample::select(vec![1, 1, 1, 90])) {
        let (text, solid) = (text.repeat(repeats), |text: &str| text.split_whitespace().collect::<String>());
        for language in [wordglass::Language::En, wordglass::Language::Ja] {
            let found = wordglass::language::sentences(&text, language).unwrap();
            prop_assert_eq!(found.iter().map(|sentence| solid(&sentence.text)).collect::<String>(), solid(&text));
        }
    }
}
