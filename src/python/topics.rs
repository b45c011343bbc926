//! The scripts of the Topics view.
