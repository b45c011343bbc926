//! The scripts of the Word vectors view.
