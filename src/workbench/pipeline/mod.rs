//! What the Tokens view asks: what each step of the pipeline does to the text.

mod encoding;
mod pieces;
mod stems;
mod trials;

pub use encoding::{Encoded, EncodedDocument, EncodedTerm, EncodingQuestion, OneHot};
pub use pieces::{
    Piece, PipelineStep, TagGroup, TagUse, TokenizedDocument, TokensPage, TokensQuestion,
};
pub use stems::{Conjugated, Lemma, StemRow, Stems, TermQuestion, TermWords};
pub use trials::{Cut, Cuts, SentencesPage, SplitDocument, Trial};

use crate::ranking::best_indices;
use crate::text::Token;

/// Tokens by where they start. Of n-grams that start together, the shortest stays first.
pub(super) fn in_reading_order(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    let earliness = tokens.iter().map(|token| -(token.start as f64)).enumerate();
    best_indices(earliness, tokens.len()).into_iter().map(|index| &tokens[index])
}
