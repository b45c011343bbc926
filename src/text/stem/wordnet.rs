//! Lemmas from WordNet: unlike a stem, a lemma is a real word, and depends on the part of speech.
//!
//! An irregular form is looked up. Any other has each usual ending taken off. Of the results that
//! WordNet lists, the word itself included, the shortest is the lemma: NLTK's rule.

use std::collections::HashMap;

use crate::text::{Dictionaries, DictionaryName, Interner, PartOfSpeech};
use crate::{Error, Result};

/// For nouns, verbs, adjectives and adverbs: each ending, and what takes its place.
const ENDINGS: [&str; 4] = [
    "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
    "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "er: est: er:e est:e",
    "",
];

struct Class {
    lemmas: Interner,
    irregular: HashMap<String, String>,
}

pub struct WordNet(Vec<Class>);

impl WordNet {
    /// From two parts for each class: a lemma on each line, and an irregular form with its lemmas.
    pub fn from_parts(parts: &[Vec<u8>]) -> Option<Self> {
        let class = |[listed, irregular]: &[Vec<u8>; 2]| {
            let mut lemmas = Interner::default();
            str::from_utf8(listed).ok()?.lines().for_each(|lemma| _ = lemmas.intern(lemma));
            let irregular =
                str::from_utf8(irregular).ok()?.lines().filter_map(|line| line.split_once(' '));
            Some(Class {
                lemmas,
                irregular: irregular.map(|(form, lemmas)| (form.into(), lemmas.into())).collect(),
            })
        };
        let classes: Vec<Class> = parts.as_chunks().0.iter().map(class).collect::<Option<_>>()?;
        (classes.len() == ENDINGS.len()).then_some(Self(classes))
    }

    /// Nothing, if WordNet does not know the word as that part of speech.
    pub fn lemma(&self, word: &str, part_of_speech: PartOfSpeech) -> Option<String> {
        let index = match part_of_speech {
            PartOfSpeech::Noun => 0,
            PartOfSpeech::Verb => 1,
            PartOfSpeech::Adjective => 2,
            PartOfSpeech::Adverb => 3,
            _ => return None,
        };
        let Class { lemmas, irregular } = &self.0[index];
        let without = |rule: &str| {
            let (ending, replacement) = rule.split_once(':')?;
            Some(format!("{}{replacement}", word.strip_suffix(ending)?))
        };
        let mut forms = vec![word.to_owned()];
        match irregular.get(word) {
            Some(listed) => forms.extend(listed.split_whitespace().map(String::from)),
            None => forms.extend(ENDINGS[index].split(' ').filter_map(without)),
        }
        let known = forms.into_iter().filter(|form| lemmas.find(form).is_some());
        known.min_by_key(String::len)
    }
}

/// The lemma of an English word in small letters, if WordNet knows it as that part of speech.
pub fn lemmatize(
    word: &str,
    part_of_speech: PartOfSpeech,
    dictionaries: &Dictionaries,
) -> Result<Option<String>> {
    let wordnet = dictionaries.wordnet.as_ref();
    Ok(wordnet
        .ok_or(Error::NeedsDictionary { dictionary: DictionaryName::Wordnet })?
        .lemma(word, part_of_speech))
}
