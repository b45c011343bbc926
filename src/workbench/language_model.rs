//! What the Language model view asks.

/// The stages of the view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {}
