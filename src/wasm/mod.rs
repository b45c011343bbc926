//! The only module that knows JavaScript: it converts, calls the core, and converts back.

#![cfg_attr(starter, allow(dead_code))]

#[cfg(not(starter))]
mod api;
mod convert;
mod options;
mod page;
