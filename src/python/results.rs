//! The end of each script: what one view shows.

use super::vectors::Upto;
use super::{Pipeline, Script, literal};
use crate::Result;
use crate::similarity::{Basis, Measure, Unit};

/// A script prints no more of a matrix than this many rows and columns.
const PRINTED: &str = "[:20, :50]";

/// All the pairs are worked out for up to this many documents.
const PAIRED: usize = 2_000;

impl Pipeline<'_> {
    /// Prints the terms of each document.
    pub fn tokens(&self) -> Result<Script> {
        let mut script = self.write(Upto::Counts)?;
        script.line("tokens = [vectorizer.build_analyzer()(text) for text in documents[:20]]\nprint(*tokens, sep=\"\\n\")");
        Ok(script)
    }

    /// Prints the commonest terms with their total counts.
    pub fn vocabulary(&self) -> Result<Script> {
        let mut script = self.write(Upto::Counts)?;
        script.import("import numpy as np");
        script
            .line("totals = np.asarray(counts.sum(axis=0)).ravel()\nprint(len(terms), \"terms\")");
        script.line("for column in np.argsort(-totals, kind=\"stable\")[:50]:\n    print(terms[column], totals[column])");
        Ok(script)
    }

    /// Prints the counts.
    pub fn counts(&self) -> Result<Script> {
        self.matrix(Upto::Counts, "counts")
    }

    /// Prints the term frequencies, the document frequencies and the idf.
    pub fn factors(&self) -> Result<Script> {
        let mut script = self.write(Upto::Factors)?;
        script.line(format!("tf = term_frequencies(counts)\nprint(list(terms[:50]))\nprint(tf{PRINTED}.toarray().round(3))"));
        script.line("print(df[:50])\nprint(idf[:50].round(3))");
        Ok(script)
    }

    /// Prints the weights.
    pub fn weights(&self) -> Result<Script> {
        self.matrix(Upto::Weights, "weights")
    }

    fn matrix(&self, upto: Upto, name: &str) -> Result<Script> {
        let mut script = self.write(upto)?;
        script.line(format!("print(list(terms[:50]))\nprint({name}{PRINTED}.toarray().round(3))"));
        Ok(script)
    }

    /// Prints every document against every document.
    pub fn pairs(&self, measure: Measure, basis: Basis) -> Result<Script> {
        let mut script = self.write(if basis.under(measure) == Basis::Counts {
            Upto::Counts
        } else {
            Upto::Weights
        })?;
        let mut rows = String::from(vectors(measure, basis));
        if self.documents.all.len() > PAIRED {
            script.line("# All the pairs would not fit in memory.");
            rows = format!("{rows}[:{PAIRED}]");
        }
        if measure != Measure::Euclidean {
            script.line("# Where the page says \"undefined\", Python treats a vector of zeros as any other.");
        }
        let pairs = compare(&mut script, measure, &rows, &rows);
        script.line(format!("pairs = {pairs}\nprint(pairs{PRINTED}.round(3))"));
        Ok(script)
    }

    /// Prints the documents nearest to `query` under each ranking; `None` is edit distance.
    pub fn related(&self, query: &str, rankings: &[Option<(Measure, Basis)>]) -> Result<Script> {
        let mut script = self.write(Upto::Query(query))?;
        script.import("import numpy as np");
        for (number, ranking) in (1..).zip(rankings) {
            let (values, sign) = match *ranking {
                Some((measure, basis)) => {
                    let rows = vectors(measure, basis);
                    let values =
                        compare(&mut script, measure, &format!("query_{rows}"), rows) + "[0]";
                    (values, if measure.is_distance() { "" } else { "-" })
                }
                None => {
                    write_units(&mut script, Unit::Grapheme);
                    (
                        "np.array([Levenshtein.distance(units(query), units(t)) for t in texts])"
                            .into(),
                        "",
                    )
                }
            };
            script.line(format!("values{number} = {values}"));
            script.line(format!(
                r#"for document in np.argsort({sign}values{number}, kind="stable")[:10]:"#
            ));
            script.line(format!("    print(document + 1, values{number}[document].round(3), texts[document][:60])\nprint()\n"));
        }
        Ok(script)
    }
}

fn vectors(measure: Measure, basis: Basis) -> &'static str {
    if basis.under(measure) == Basis::Counts { "counts" } else { "weights" }
}

/// The expression that compares the rows of `a` with those of `b`.
fn compare(script: &mut Script, measure: Measure, a: &str, b: &str) -> String {
    match measure {
        Measure::Cosine => {
            script.import("from sklearn.metrics.pairwise import cosine_similarity");
            format!("cosine_similarity({a}, {b})")
        }
        Measure::Euclidean => {
            script.import("from sklearn.metrics.pairwise import euclidean_distances");
            format!("euclidean_distances({a}, {b})")
        }
        Measure::NormalizedEuclidean => {
            script.import("from sklearn.preprocessing import normalize");
            compare(
                script,
                Measure::Euclidean,
                &format!("normalize({a})"),
                &format!("normalize({b})"),
            )
        }
        Measure::Jaccard => {
            script.import("import numpy as np");
            script.line(format!(
                "a, b = ({a} > 0).astype(int), ({b} > 0).astype(int)\nshared = (a @ b.T).toarray()"
            ));
            script.line("either = np.add.outer(a.getnnz(axis=1), b.getnnz(axis=1)) - shared");
            "(shared / np.maximum(either, 1))".into()
        }
    }
}

/// Writes `units`, which cuts a text into what an edit works on.
fn write_units(script: &mut Script, unit: Unit) {
    script.import("from rapidfuzz.distance import Levenshtein");
    if unit != Unit::Codepoint {
        script.import("import unicodedata");
    }
    if matches!(unit, Unit::Grapheme | Unit::Jamo) {
        script.import("import regex");
    }
    script.line("\ndef units(text):");
    script.line(match unit {
        Unit::Codepoint => "    return text",
        Unit::Word => r#"    return unicodedata.normalize("NFC", text).split()"#,
        Unit::Grapheme => r#"    return regex.findall(r"\X", unicodedata.normalize("NFC", text))"#,
        Unit::Jamo => {
            r#"    def letters(syllable):
        names = map(unicodedata.name, unicodedata.normalize("NFD", syllable[0]))
        return "".join(unicodedata.lookup("HANGUL LETTER " + n.split()[-1]) for n in names)

    text = regex.sub("[가-힣]", letters, unicodedata.normalize("NFC", text))
    return regex.findall(r"\X", text)"#
        }
    });
    script.line("\n");
}

/// Prints the edit distance between two texts.
pub fn edit_distance(a: &str, b: &str, unit: Unit) -> Script {
    let mut script = Script::default();
    script.line(format!("a = {}\nb = {}\n", literal::string(a), literal::string(b)));
    write_units(&mut script, unit);
    script.line("distance = Levenshtein.distance(units(a), units(b))\nprint(distance)");
    script.line(
        "# Where several series of edits are as cheap, RapidFuzz may pick another than the page.",
    );
    script.line("print(*Levenshtein.editops(units(a), units(b)), sep=\"\\n\")");
    script
}
