//! The part of a script that makes `terms`, `counts` and `weights`.

use super::words::{Cutter, Words};
use super::{Documents, Script, literal, weighing};
use crate::vectorize::{ColumnOrder, DocumentCount, TermOptions};
use crate::{Options, Preset, Result};

/// A corpus and the options that make its vectors.
#[derive(Debug, Clone, Copy)]
pub struct Pipeline<'a> {
    /// The corpus.
    pub documents: Documents<'a>,
    /// The options.
    pub options: &'a Options,
}

/// How far a script must go.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Upto<'a> {
    /// `vectorizer`, `terms` and `counts`.
    Counts,
    /// Also `tf` and `idf`.
    Factors,
    /// `terms`, `counts` and `weights`.
    Weights,
    /// Also `query_counts` and `query_weights`.
    Query(&'a str),
}

impl Pipeline<'_> {
    pub(super) fn write(&self, upto: Upto) -> Result<Script> {
        let (mut script, options) = (Script::default(), self.options);
        let query = if let Upto::Query(query) = upto { Some(query) } else { None };
        let texts = self.documents.all.iter().map(|text| &**text);
        let words = match self.documents.is_bag() {
            true => Words::of_bag(texts.skip(self.documents.from_files).collect(), &options.words),
            false => Words::new(texts.chain(query).collect(), &options.words)?,
        };
        if words.cutter != Cutter::Listed || query.is_some() || self.documents.labelled {
            self.documents.write(&mut script);
        }
        if let Some(query) = query {
            script.line(format!("texts = documents\nquery = {}", literal::string(query)));
        }

        let gensim = Options::preset(Preset::Gensim);
        if upto == Upto::Weights
            && words.are_plain_split()
            && (&options.terms, options.weighting) == (&gensim.terms, gensim.weighting)
        {
            write_gensim(&mut script);
            return Ok(script);
        }
        let arguments = words.write(&mut script, self.documents.all.len())?;
        write_counts(&mut script, arguments, &options.terms, words.cutter == Cutter::Bag);
        if upto != Upto::Counts {
            script.paragraph();
            let weigh = weighing::write(&mut script, options, upto == Upto::Factors);
            script.line(format!("weights = {weigh}(counts)"));
            if let Some(query) = query {
                let query = if matches!(words.cutter, Cutter::Listed | Cutter::Bag) {
                    words.listed(query)?
                } else {
                    "query".into()
                };
                script.line(format!("query_counts = vectorizer.transform([{query}])\nquery_weights = {weigh}(query_counts)"));
            }
        }
        script.paragraph();
        Ok(script)
    }
}

fn write_gensim(script: &mut Script) {
    script.import("from gensim.corpora import Dictionary");
    script.import("from gensim.matutils import corpus2csc");
    script.import("from gensim.models import TfidfModel");
    script.line(
        "dictionary = Dictionary(text.split() for text in documents)
bags = [dictionary.doc2bow(text.split()) for text in documents]
model = TfidfModel(bags)

terms = [dictionary[column] for column in range(len(dictionary))]
counts = corpus2csc(bags, len(terms)).T.tocsr()
weights = corpus2csc([model[bag] if bag else [] for bag in bags], len(terms)).T.tocsr()
",
    );
}

fn write_counts(script: &mut Script, mut arguments: Vec<String>, options: &TermOptions, bag: bool) {
    script.import("from sklearn.feature_extraction.text import CountVectorizer");
    let usual = TermOptions::default();
    if let Some(terms) = &options.vocabulary {
        script.strings("vocabulary", terms);
        arguments.push("vocabulary=vocabulary".into());
    } else {
        for (name, limit, usual) in
            [("min_df", options.min_df, usual.min_df), ("max_df", options.max_df, usual.max_df)]
        {
            arguments.extend((limit != usual).then(|| match limit {
                DocumentCount::Documents(count) => format!("{name}={}", count.max(1)),
                DocumentCount::Share { fraction } => format!("{name}={fraction:?}"),
            }));
        }
    }
    script.call("vectorizer = CountVectorizer", &arguments, "");
    script.line(
        "counts = vectorizer.fit_transform(documents)\nterms = vectorizer.get_feature_names_out()",
    );
    let by_total =
        options.max_features.is_some() || options.min_count > 1 || options.max_count.is_some();
    if options.vocabulary.is_some() || (!by_total && !bag && options.order == ColumnOrder::Sorted) {
        return;
    }

    if by_total {
        script.import("import numpy as np");
        script.line("totals = np.asarray(counts.sum(axis=0)).ravel()");
        let limits = [
            (options.min_count > 1).then(|| format!("totals >= {}", options.min_count)),
            options.max_count.map(|most| format!("totals <= {most}")),
        ];
        for limit in limits.into_iter().flatten() {
            script.line(format!("terms, totals = terms[{limit}], totals[{limit}]"));
        }
    }
    if let Some(most) = options.max_features {
        script.line("# max_features breaks ties by chance, so the terms are chosen here.");
        script
            .line(format!(r#"terms = sorted(terms[np.argsort(-totals, kind="stable")[:{most}]])"#));
    }
    if bag {
        script.line("# Put the columns in the order of the vocab file.\nkept = set(terms)");
        script.line(
            "seen = dict.fromkeys([*words, *(term for bag in documents[size:] for term in bag)])",
        );
        script.line("terms = [term for term in seen if term in kept]");
    } else if options.order != ColumnOrder::Sorted {
        let in_text = if options.order == ColumnOrder::Gensim {
            "sorted(analyze(text))"
        } else {
            "analyze(text)"
        };
        script.line("# Put the columns in the order in which the documents bring their terms in.");
        script.line("analyze, kept = vectorizer.build_analyzer(), set(terms)");
        script.line(format!(
            "seen = dict.fromkeys(term for text in documents for term in {in_text})"
        ));
        script.line("terms = [term for term in seen if term in kept]");
    }
    script.line("counts = vectorizer.set_params(vocabulary=terms).fit_transform(documents)");
}
