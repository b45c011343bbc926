//! Topics: the public functions, and the questions of the view.
