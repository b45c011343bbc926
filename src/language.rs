//! The languages that Wordglass has word lists for.

use serde::{Deserialize, Serialize};

/// A language, by its ISO 639-1 code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English.
    En,
    /// Korean.
    Ko,
    /// Japanese.
    Ja,
    /// Portuguese.
    Pt,
}

impl Language {
    /// The top-level domain of a country that writes it, which is how chardetng takes a hint.
    pub(crate) const fn country(self) -> &'static str {
        match self {
            Self::En => "uk",
            Self::Ko => "kr",
            Self::Ja => "jp",
            Self::Pt => "br",
        }
    }
}
