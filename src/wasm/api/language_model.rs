//! Language model: the public functions, and the questions of the view.
