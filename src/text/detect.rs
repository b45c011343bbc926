//! Which of our languages is this? The script tells Korean and Japanese; the commonest words tell
//! English from Portuguese.

use super::characters::{Kind, Kinds};
use super::stop_words::StopSet;
use super::{StopList, StopWords, fold};
use crate::Language;

const SAMPLED_DOCUMENTS: usize = 200;
const SAMPLED_CHARACTERS: usize = 400;

/// The language of most of `documents`, judged from an even sample of them. English wins ties.
///
/// ```
/// use wordglass::{Language, text::detect_language};
///
/// assert_eq!(detect_language(&["O gato dorme no sofá."]), Language::Pt);
/// assert_eq!(detect_language(&["猫がソファで寝ている。"]), Language::Ja);
/// ```
pub fn detect_language(documents: &[impl AsRef<str>]) -> Language {
    let kinds = Kinds::get();
    let sampled = documents.iter().step_by(documents.len().div_ceil(SAMPLED_DOCUMENTS).max(1));
    let sample: String = sampled
        .flat_map(|text| text.as_ref().chars().take(SAMPLED_CHARACTERS).chain([' ']))
        .collect();
    let sample = fold(&sample);

    let characters =
        |kind| sample.chars().filter(|&character| kinds.of(character).is(kind)).count();
    let (korean, japanese) = (characters(Kind::HANGUL), characters(Kind::JAPANESE));
    // One syllable or kanji does the work of about three letters.
    if 3 * korean.max(japanese) > characters(Kind::PLAIN) - korean {
        return if korean >= japanese { Language::Ko } else { Language::Ja };
    }

    let listed = |list| {
        let list = StopSet::new(&StopWords::List(list), false);
        sample.split_whitespace().filter(|word| list.contains(word)).count()
    };
    let accents = sample.matches(['ã', 'õ', 'ç', 'ê', 'ô', 'á', 'í', 'ó', 'ú']).count();
    if listed(StopList::Pt) + accents > listed(StopList::En) { Language::Pt } else { Language::En }
}
