//! The scripts of the Language model view.
