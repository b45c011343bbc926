//! What the Subwords view asks.

/// The stages of the Subwords view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {}
