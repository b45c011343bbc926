//! The public JavaScript functions.

mod cluster;
mod embedding;
mod files;
mod language_model;
mod maps;
mod matrix;
mod similarity;
mod subwords;
mod text;
mod topics;
mod words;
