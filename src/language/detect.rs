//! Which of our languages is this? The script tells Korean and Japanese; the commonest words tell
//! English from Portuguese.

use super::{Kind, Kinds, StopList, StopSet, StopWords, fold};
use crate::Language;

const SAMPLED_DOCUMENTS: usize = 200;
const SAMPLED_CHARACTERS: usize = 400;
/// Japanese does not run to this many kanji without any kana.
const CLAUSE: usize = 12;

/// The language of most of `documents`, judged from an even sample of them. English wins ties.
///
/// ```
/// use wordglass::{Language, language::detect_language};
///
/// assert_eq!(detect_language(&["O gato dorme no sofá."]), Language::Pt);
/// assert_eq!(detect_language(&["猫がソファで寝ている。"]), Language::Ja);
/// ```
pub fn detect_language(documents: &[impl AsRef<str>]) -> Language {
    Judge::new().of(&sample(documents).collect::<Vec<_>>().join(" ")).0
}

/// The language of most of `documents`, and then any other that a tenth of them are clearly in.
///
/// ```
/// use wordglass::{Language, language::detect_languages};
///
/// let mixed = ["The cat is on the sofa.", "It is in the sun.", "O gato não está no sofá."];
/// assert_eq!(detect_languages(&mixed), [Language::En, Language::Pt]);
/// ```
pub fn detect_languages(documents: &[impl AsRef<str>]) -> Vec<Language> {
    let (judge, sample) = (Judge::new(), sample(documents).collect::<Vec<_>>());
    let each: Vec<_> = sample.iter().map(|text| judge.of(text)).collect();
    let main = judge.of(&sample.join(" ")).0;
    let is_second = |&language: &Language| {
        let clear = each.iter().filter(|&&verdict| verdict == (language, true)).count();
        language != main && clear > 0 && 10 * clear >= each.len()
    };
    let others =
        [Language::En, Language::Ko, Language::Ja, Language::Pt].into_iter().filter(is_second);
    std::iter::once(main).chain(others).collect()
}

fn sample(documents: &[impl AsRef<str>]) -> impl Iterator<Item = String> {
    let sampled = documents.iter().step_by(documents.len().div_ceil(SAMPLED_DOCUMENTS).max(1));
    sampled.map(|text| {
        fold(&text.as_ref().chars().take(SAMPLED_CHARACTERS).collect::<String>()).into()
    })
}

struct Judge([StopSet; 2]);

impl Judge {
    fn new() -> Self {
        Self([StopList::En, StopList::Pt].map(|list| StopSet::new(&StopWords::List(list), false)))
    }

    /// The language of a folded text, and whether that is clear.
    fn of(&self, text: &str) -> (Language, bool) {
        let kinds = Kinds::get();
        let characters =
            |kind| text.chars().filter(|&character| kinds.of(character).is(kind)).count();
        let (korean, japanese) = (characters(Kind::HANGUL), characters(Kind::JAPANESE));
        // One syllable or kanji does the work of about three letters.
        if 3 * korean.max(japanese) > characters(Kind::PLAIN) - korean {
            // Kanji without kana may be Chinese, which no dictionary here can cut.
            return match (korean >= japanese, characters(Kind::KANA) > 0) {
                (true, _) => (Language::Ko, true),
                (false, kana) if kana || japanese < CLAUSE => (Language::Ja, kana),
                _ => (Language::En, false),
            };
        }
        let [english, portuguese] = self
            .0
            .each_ref()
            .map(|list| text.split_whitespace().filter(|word| list.contains(word)).count());
        let portuguese =
            portuguese + text.matches(['ã', 'õ', 'ç', 'ê', 'ô', 'á', 'í', 'ó', 'ú']).count();
        (
            if portuguese > english { Language::Pt } else { Language::En },
            portuguese.abs_diff(english) >= 2,
        )
    }
}
