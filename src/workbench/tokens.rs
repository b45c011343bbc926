//! What the Tokens view asks: documents cut into pieces that together are the original text.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::stage::settled;
use super::{Outcome, Range, Workbench};
use crate::text::{Analyzer, DropReason, Tokens, WordOptions, clip};
use crate::vectorize::Counts;

/// The characters shown of each document, and of the one that is opened out.
const SHOWN: usize = 600;
const SHOWN_IN_FULL: usize = 20_000;

/// Which documents to show.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TokensQuestion {
    /// The page of documents.
    pub range: Range,
    /// A document to show at length.
    pub expanded: Option<usize>,
}

/// A stretch of a document.
#[derive(Debug, Clone, PartialEq, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Piece {
    /// As it was typed.
    pub text: String,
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
}

/// Describes tokens by what became of their terms.
struct Describer<'a> {
    counts: Option<&'a Counts>,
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
            text,
            term: Some(term),
            dropped: None,
            filtered: is_term && column.is_none(),
            documents,
            hue,
        }
    }

    fn pieces(&mut self, text: &str, cut: Tokens, are_terms: bool) -> Vec<Piece> {
        let kept = cut.tokens.into_iter().map(|token| (token.start, token.end, Ok(token.text)));
        let dropped = cut.dropped.into_iter().map(|word| (word.start, word.end, Err(word.reason)));
        let mut words: Vec<_> = kept.chain(dropped).collect();
        words.sort_by_key(|&(start, ..)| start);

        let units: Vec<u16> = text.encode_utf16().collect();
        let slice = |start: usize, end: usize| String::from_utf16_lossy(&units[start..end]);
        let between = |start, end| {
            (start < end).then(|| Piece { text: slice(start, end), ..Piece::default() })
        };
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (start, end, fate) in words {
            pieces.extend(between(done, start));
            let text = slice(start.max(done), end);
            pieces.push(match fate {
                Ok(term) => self.token(text, term, are_terms),
                Err(reason) => Piece { text, dropped: Some(reason), ..Piece::default() },
            });
            done = end;
        }
        pieces.extend(between(done, units.len()));
        pieces
    }
}

impl Workbench {
    /// A page of documents in pieces. It works even when no terms are left, to show why not.
    pub fn tokens(&self, question: TokensQuestion) -> Outcome<TokensPage> {
        self.require_text()?;
        let (corpus, options) = (&self.documents()?.corpus, self.options()?.words);
        let vectors = settled(self.vectors())?.ok();
        let mut describer =
            Describer { counts: vectors.as_ref().map(|it| &it.model.counts), hues: HashMap::new() };
        let (least, most) = options.ngrams;
        let analyzer = |ngrams| Analyzer::new(&WordOptions { ngrams, ..options.clone() });
        let (mut words, mut longer) =
            (analyzer((1, 1))?, (most > 1).then(|| analyzer((least.max(2), most))).transpose()?);

        let mut documents = Vec::new();
        for document in question.range.within(corpus.documents.len()) {
            let whole = &*corpus.documents[document];
            let text = clip(
                whole,
                if question.expanded == Some(document) { SHOWN_IN_FULL } else { SHOWN },
            );
            let pieces = describer.pieces(text, words.tokenize(text)?, least == 1);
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
        Ok(TokensPage { documents })
    }
}
