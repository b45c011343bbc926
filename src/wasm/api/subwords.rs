//! Subwords: the public functions, and the questions of their view.
