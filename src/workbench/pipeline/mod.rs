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
