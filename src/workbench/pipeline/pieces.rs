//! Documents cut into pieces that together are the original text.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use crate::language::fold;
use crate::text::{
    Analyzer, DropReason, KeptTags, PartOfSpeech, Stemmer, Tokens, WordOptions, clip, first_tag,
};
use crate::vectorize::Counts;
use crate::workbench::stage::settled;
use crate::workbench::{Outcome, Range, Workbench};
use crate::{Language, Result};

/// The characters shown of each document, and of the one that is opened out.
const SHOWN: usize = 600;
const SHOWN_IN_FULL: usize = 20_000;

/// How far through the pipeline to take the documents.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PipelineStep {
    /// Cleaned and cut, with every word kept.
    Clean,
    /// Tagged, and filtered by tag alone.
    Tags,
    /// All the way.
    #[default]
    Result,
}

/// Which documents to show.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TokensQuestion {
    /// The page of documents.
    pub range: Range,
    /// A document to show at length.
    pub expanded: Option<usize>,
    /// How far to take them.
    #[serde(default)]
    pub step: PipelineStep,
}

/// A stretch of a document.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Piece {
    /// As it was typed.
    pub text: String,
    /// The word as the stop list sees it: normalised, but not stemmed.
    pub word: String,
    /// Its tag, where words are tagged.
    pub tag: Option<String>,
    /// The term that it counts as, if it is a token.
    pub term: Option<String>,
    /// Why it does not, if it is a dropped word.
    pub dropped: Option<DropReason>,
    /// Whether it is a token whose term the vocabulary's limits left without a column.
    pub filtered: bool,
    /// The number of documents that have the term, if it has a column.
    pub documents: u32,
    /// A number for each term that documents share, in the order in which the page meets them.
    pub hue: Option<usize>,
}

/// One document in pieces.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TokenizedDocument {
    /// Its index.
    pub document: usize,
    /// Its words and what lies between them.
    pub pieces: Vec<Piece>,
    /// Its terms of two or more words.
    pub ngrams: Vec<Piece>,
    /// Whether the document goes on after the pieces.
    pub clipped: bool,
}

/// A page of documents in pieces.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TokensPage {
    /// In order.
    pub documents: Vec<TokenizedDocument>,
    /// The tags that they have.
    pub tags: Vec<TagGroup>,
}

/// The tags of one class that some documents have.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TagGroup {
    /// The class.
    pub part_of_speech: PartOfSpeech,
    /// In the order in which they occur.
    pub tags: Vec<TagUse>,
}

/// A tag that some documents have.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TagUse {
    /// The tag.
    pub tag: String,
    /// The first word that has it.
    pub example: String,
    /// Whether the filter keeps it.
    pub kept: bool,
}

fn tag_groups(documents: &[TokenizedDocument], options: &WordOptions) -> Result<Vec<TagGroup>> {
    let (filter, mut groups) = (KeptTags::new(&options.tags)?, BTreeMap::<_, Vec<TagUse>>::new());
    for Piece { word, tag, .. } in documents.iter().flat_map(|document| &document.pieces) {
        let Some(tag) = tag.as_deref().map(first_tag) else { continue };
        let class = PartOfSpeech::of(tag, word);
        let uses = groups.entry(class).or_default();
        if uses.iter().all(|known| known.tag != tag) {
            uses.push(TagUse {
                tag: tag.into(),
                example: word.clone(),
                kept: filter.keeps(tag, class),
            });
        }
    }
    Ok(groups.into_iter().map(|(part_of_speech, tags)| TagGroup { part_of_speech, tags }).collect())
}

/// Describes tokens by what became of their terms.
struct Describer<'a> {
    counts: Option<&'a Counts>,
    stems: bool,
    hues: HashMap<usize, usize>,
}

impl Describer<'_> {
    /// `is_term` is false for the single words that only make up longer n-grams.
    fn token(&mut self, text: String, term: String, is_term: bool) -> Piece {
        let column = self.counts.and_then(|counts| counts.column(&term));
        let documents =
            self.counts.zip(column).map_or(0, |(counts, column)| counts.document_frequency[column]);
        let next = self.hues.len();
        let hue =
            column.filter(|_| documents > 1).map(|column| *self.hues.entry(column).or_insert(next));
        Piece {
            word: if self.stems { fold(&text).into() } else { term.clone() },
            tag: None,
            text,
            term: Some(self.counts.map_or(&*term, |counts| counts.shown(&term)).into()),
            dropped: None,
            filtered: is_term && column.is_none(),
            documents,
            hue,
        }
    }

    fn pieces(&mut self, text: &str, cut: Tokens, are_terms: bool) -> Vec<Piece> {
        let kept =
            cut.tokens.into_iter().map(|it| (it.start, it.end, it.order, it.text, it.tag, None));
        let dropped = cut
            .dropped
            .into_iter()
            .map(|it| (it.start, it.end, it.order, it.text, it.tag, Some(it.reason)));
        let mut words: Vec<_> = kept.chain(dropped).collect();
        words.sort_by_key(|&(start, _, order, ..)| (start, order));

        let units: Vec<u16> = text.encode_utf16().collect();
        let slice = |start: usize, end: usize| String::from_utf16_lossy(&units[start..end]);
        let between = |start, end| {
            (start < end).then(|| Piece { text: slice(start, end), ..Piece::default() })
        };
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (start, end, _, word, tag, dropped) in words {
            pieces.extend(between(done, start));
            // Fused morphemes share one stretch of text, which the first of them takes.
            let text = slice(start.max(done), end.max(done));
            pieces.push(match dropped {
                None => Piece { tag, ..self.token(text, word, are_terms) },
                Some(_) => Piece { text, word, tag, dropped, ..Piece::default() },
            });
            done = end.max(done);
        }
        pieces.extend(between(done, units.len()));
        pieces
    }
}

impl Workbench {
    /// A page of documents in pieces. It works even when no terms are left, to show why not.
    pub fn tokens(&self, question: TokensQuestion) -> Outcome<TokensPage> {
        self.require_text()?;
        let (language, corpus, all) =
            (self.documents()?.language, &self.documents()?.corpus, self.options()?.words);
        let whole_way = question.step == PipelineStep::Result;
        let options = match question.step {
            PipelineStep::Clean => all.only_cutting(),
            PipelineStep::Tags => WordOptions {
                tags: all.tags.clone(),
                base_forms: all.base_forms,
                dictionaries: self.dictionaries.clone(),
                ..all.only_cutting()
            },
            PipelineStep::Result => all,
        };
        let vectors = if whole_way { settled(self.vectors())?.ok() } else { None };
        let (counts, stems) =
            (vectors.as_ref().map(|it| &it.model.counts), options.stemmer != Stemmer::None);
        let mut describer = Describer { counts, stems, hues: HashMap::new() };

        let (least, most) = options.ngrams;
        let analyzer = |ngrams| Analyzer::new(&WordOptions { ngrams, ..options.clone() });
        let (mut words, mut longer) =
            (analyzer((1, 1))?, (most > 1).then(|| analyzer((least.max(2), most))).transpose()?);
        if question.step == PipelineStep::Tags && language == Language::En {
            words = words.tagging();
        }
        let mut documents = Vec::new();
        for document in question.range.within(corpus.documents.len()) {
            let whole = &*corpus.documents[document];
            let text = clip(
                whole,
                if question.expanded == Some(document) { SHOWN_IN_FULL } else { SHOWN },
            );
            let pieces = describer.pieces(text, words.tokenize(text)?, whole_way && least == 1);
            let ngrams = longer.as_mut().map(|longer| longer.tokenize(text)).transpose()?;
            let ngrams = ngrams.into_iter().flat_map(|cut| cut.tokens);
            let ngrams =
                ngrams.map(|token| describer.token(token.text.clone(), token.text, true)).collect();
            documents.push(TokenizedDocument {
                document,
                pieces,
                ngrams,
                clipped: text.len() < whole.len(),
            });
        }
        Ok(TokensPage { tags: tag_groups(&documents, &options)?, documents })
    }
}
