//! What the Word vectors view asks.

/// The stages of the view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {}

/// Word vectors from a file.
#[derive(Default)]
pub(super) struct Pretrained {}
