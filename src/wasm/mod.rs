//! The only module that knows JavaScript: it converts, calls the core, and converts back.

mod api;
mod canvas;
mod chart;
mod convert;
mod matrix;
mod svg;
mod workbench;
