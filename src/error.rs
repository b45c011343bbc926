//! Errors as data: a code and its values.
//!
//! The page words them in the reader's language. The English here is for programmers.

use serde::Serialize;

use crate::Limit;
use crate::corpus::{LineFault, Unreadable};
use crate::text::DictionaryName;

/// The result of anything that can refuse its input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no result.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Failure"))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Error {
    /// An option that does not exist, usually a misspelt one.
    #[error("unknown option `{option}`; the options are {}", known.join(", "))]
    UnknownOption {
        /// The name as it was given.
        option: String,
        /// The names that exist.
        known: Vec<String>,
    },
    /// An option or argument has a value that cannot be used.
    #[error("`{input}` is not valid: {reason}")]
    Invalid {
        /// The name of the option or argument.
        input: String,
        /// What is wrong, in English.
        reason: String,
    },
    /// A number that must be whole and within a range is not.
    #[error("`{input}` must be a whole number from {least} to {most}")]
    OutOfRange {
        /// The name of the option or argument.
        input: String,
        /// The lowest that is allowed.
        least: usize,
        /// The highest that is allowed.
        most: usize,
    },
    /// The user's regular expression does not parse.
    #[error("the pattern `{pattern}` is not valid: {reason}")]
    BadPattern {
        /// As it was typed.
        pattern: String,
        /// What is wrong, in English.
        reason: String,
    },
    /// An option needs a dictionary that has not been loaded.
    #[error("this needs the dictionary `{dictionary}`; pass its file to `loadDictionary` first")]
    NeedsDictionary {
        /// The one to load.
        dictionary: DictionaryName,
    },
    /// The bytes are not a whole dictionary of this version of Wordglass.
    #[error("this is not a whole Wordglass dictionary")]
    BadDictionary,
    /// The corpus is empty.
    #[error("there are no documents")]
    NoDocuments,
    /// Nothing is left to count.
    #[error("no terms are left: {step}")]
    NoTerms {
        /// The step that removed the last of them.
        step: EmptiedBy,
    },
    /// A new text has no weight for any term of the vocabulary.
    #[error("the text has no weight for any known term")]
    NoKnownWords,
    /// There are terms, but nothing to cluster.
    #[error("every weight is 0")]
    NoWeights,
    /// More clusters were asked for than there are different points.
    #[error("cannot make {k} clusters: there are only {distinct} distinct documents")]
    TooFewDistinct {
        /// The clusters that were asked for.
        k: usize,
        /// How many different rows there are.
        distinct: usize,
    },
    /// The input is past a stated limit.
    #[error("the limit is {most} {}", limit.advice())]
    TooLarge {
        /// Which limit.
        limit: Limit,
        /// The highest that is allowed.
        most: usize,
    },
    /// What a student typed to be matched is not a number.
    #[error("expected a number such as 0.139")]
    NotANumber,
    /// What was to be explained is not in the data.
    #[error("there is no such document, term or cell to explain")]
    NoSuchNumber,
    /// A chart's backend refused to draw.
    #[error("the chart could not be drawn: {reason}")]
    Drawing {
        /// What is wrong, in English.
        reason: String,
    },
    /// The file is of a kind that has no reader.
    #[error("`{file}` {kind}")]
    UnsupportedFile {
        /// The file's name.
        file: String,
        /// What it seems to be.
        kind: Unreadable,
    },
    /// The page could not get a file's bytes, as it has moved or is locked.
    #[error("`{file}` could not be read from the disk")]
    LostFile {
        /// The file's name.
        file: String,
    },
    /// The files that were opened give no documents.
    #[error("`{file}` holds no documents")]
    EmptyFile {
        /// The file's name.
        file: String,
    },
    /// A workbook does not unpack or does not parse.
    #[error("`{file}` is damaged or truncated; open it in a spreadsheet, and save it again")]
    DamagedWorkbook {
        /// The file's name.
        file: String,
    },
    /// The sheet that was asked for is not in the workbook.
    #[error("`{file}` has no sheet `{sheet}`; its sheets are {}", sheets.join(", "))]
    NoSuchSheet {
        /// The file's name.
        file: String,
        /// The name that was asked for.
        sheet: String,
        /// The names that the workbook has.
        sheets: Vec<String>,
    },
    /// The column that was asked for is not in the table.
    #[error("`{file}` has no column `{column}`; its headings are {headings:?}")]
    NoSuchColumn {
        /// The file's name.
        file: String,
        /// The heading that was asked for.
        column: String,
        /// Those that the table has.
        headings: Vec<String>,
    },
    /// A row has more cells than the table has columns, and it is not clear which belong together.
    #[error(
        "`{file}`, line {line}: more cells than columns; put quotes around a text that holds the separator, or name the `separator`"
    )]
    TooManyCells {
        /// The file's name.
        file: String,
        /// Where, counted from 1.
        line: usize,
    },
    /// A gzipped file does not unpack.
    #[error("`{file}`, line {line}: the file is damaged or truncated here, and unpacks no further")]
    DamagedFile {
        /// The file's name.
        file: String,
        /// Where, counted from 1.
        line: usize,
    },
    /// A line of a `docword` or `vocab` file is wrong.
    #[error("`{file}`, line {line}: {fault}")]
    BadLine {
        /// The file's name.
        file: String,
        /// Where, counted from 1.
        line: usize,
        /// What is wrong with it.
        fault: LineFault,
    },
    /// A `docword` file came without exactly one other file, its vocabulary.
    #[error("`{file}` holds only counts; open it together with its vocab file, and no other")]
    NeedsVocabulary {
        /// The file's name.
        file: String,
    },
    /// The corpus is a bag of words, and what was asked needs running text.
    #[error("a bag of words has no running text")]
    NeedsText,
    /// A JSON or JSON Lines file does not parse.
    #[error(
        "`{file}`, line {line}: not valid JSON; look for a missing or extra quote, comma or bracket"
    )]
    BadJson {
        /// The file's name.
        file: String,
        /// Where, counted from 1.
        line: usize,
    },
    /// A JSON record lacks the field that holds the others' texts.
    #[error("`{file}`, line {line}: no \"{field}\" field; found: {}", fields.join(", "))]
    NoTextField {
        /// The file's name.
        file: String,
        /// Where, counted from 1.
        line: usize,
        /// The field that the other records have.
        field: String,
        /// Those that this one has.
        fields: Vec<String>,
    },
}

impl Error {
    pub(crate) fn invalid(name: &str, reason: impl Into<String>) -> Self {
        Self::Invalid { input: name.into(), reason: reason.into() }
    }
}

/// Refuses a whole number outside `least..=most`.
pub(crate) fn check_range(name: &str, value: usize, least: usize, most: usize) -> Result<()> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(Error::OutOfRange { input: name.into(), least, most })
}

/// The step of the pipeline that removed the last word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EmptiedBy {
    /// There were no words to begin with.
    #[error("the tokenizer found no words")]
    Tokenizer,
    /// There was only markup, or what the user's pattern strips.
    #[error("cleaning removed the last word")]
    Cleaning,
    /// There were only list markers.
    #[error("the text holds only list markers")]
    ListMarkers,
    /// scikit-learn's pattern needs two characters.
    #[error("scikit-learn's pattern keeps only words of two or more characters")]
    TwoCharacterRule,
    /// There were only Korean or Japanese particles and endings.
    #[error("the text holds only particles and endings")]
    Particles,
    /// No word is of a part of speech that is kept.
    #[error("`tags` keeps none of the words")]
    Tags,
    /// Every remaining word is too short.
    #[error("every remaining word is shorter than `minLength`")]
    MinLength,
    /// Every remaining word is on the stop list.
    #[error("the stop list removed the last word")]
    StopList,
    /// Too few words remain to make one n-gram.
    #[error("there are too few words for the shortest of `ngrams`")]
    Ngrams,
    /// Every term is too common.
    #[error("every term is in more documents than `maxDf`")]
    MaxDf,
    /// Every remaining term is too rare.
    #[error("every remaining term is in fewer documents than `minDf`")]
    MinDf,
    /// Every remaining term occurs too often in all.
    #[error("every remaining term occurs more often than `maxCount`")]
    MaxCount,
    /// Every remaining term occurs too seldom in all.
    #[error("every remaining term occurs less often than `minCount`")]
    MinCount,
    /// The vocabulary has none of the remaining terms.
    #[error("the vocabulary has none of the words")]
    Vocabulary,
}
