//! What the page calls. None of it is public API.

mod canvas;
mod chart;
mod core_views;
#[cfg(not(starter))]
mod files;
#[cfg(not(starter))]
mod further_views;
mod helpers;
mod svg;
mod workbench;
