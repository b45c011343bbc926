//! Subwords.
