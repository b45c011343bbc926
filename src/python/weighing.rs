//! The part of a script that turns counts into weights.

use super::Script;
use crate::Options;
use crate::arithmetic::LogBase;
use crate::vectorize::{Idf, Norm, Tf, Weighting};

/// Writes a function from counts to weights, and gives its name. It is scikit-learn's where that
/// has the convention, unless the tf and the idf are wanted `in_full`.
pub fn write(script: &mut Script, options: &Options, in_full: bool) -> &'static str {
    let (weighting, fixed) = (options.weighting, options.terms.vocabulary.is_some());
    let has_idf = matches!(weighting.idf, Idf::Smooth | Idf::None)
        || (weighting.idf == Idf::PlusOne && !fixed);
    let has_tf = matches!(weighting.tf, Tf::Count | Tf::Log);
    if !in_full && has_idf && has_tf && weighting.log_base == LogBase::E {
        write_transformer(script, weighting);
        return "transformer.transform";
    }
    write_idf(script, weighting, fixed);
    write_functions(script, weighting);
    "weigh"
}

fn norm(norm: Norm) -> Option<&'static str> {
    match norm {
        Norm::L2 => Some(r#""l2""#),
        Norm::L1 => Some(r#""l1""#),
        Norm::None => None,
    }
}

fn logarithm(base: LogBase) -> &'static str {
    match base {
        LogBase::E => "np.log",
        LogBase::Two => "np.log2",
        LogBase::Ten => "np.log10",
    }
}

fn write_transformer(script: &mut Script, weighting: Weighting) {
    let norm = norm(weighting.norm).unwrap_or("None");
    let arguments = [
        (weighting.tf == Tf::Log).then(|| "sublinear_tf=True".into()),
        (weighting.idf == Idf::None).then(|| "use_idf=False".into()),
        (weighting.idf == Idf::PlusOne).then(|| "smooth_idf=False".into()),
        (weighting.norm != Norm::L2).then(|| format!("norm={norm}")),
    ];
    let arguments: Vec<_> = arguments.into_iter().flatten().collect();
    script.import("from sklearn.feature_extraction.text import TfidfTransformer");
    script.call("transformer = TfidfTransformer", &arguments, ".fit(counts)");
}

/// A `fixed` vocabulary may have terms that are in no document.
fn write_idf(script: &mut Script, weighting: Weighting, fixed: bool) {
    script.import("import numpy as np");
    let log = logarithm(weighting.log_base);
    script.line("N = counts.shape[0]\ndf = np.bincount(counts.indices, minlength=len(terms))");
    let guarded = fixed && matches!(weighting.idf, Idf::PlusOne | Idf::Plain | Idf::Probabilistic);
    let df = if guarded { "df.clip(1)" } else { "df" };
    script.line(match weighting.idf {
        Idf::Smooth => format!("idf = {log}((1 + N) / (1 + df)) + 1"),
        Idf::PlusOne => format!("idf = {log}(N / {df}) + 1"),
        Idf::Plain => format!("idf = {log}(N / {df})"),
        Idf::Shifted => format!("idf = {log}(N / (1 + df))"),
        Idf::Probabilistic => format!("idf = {log}(np.maximum(1, (N - df) / {df}))"),
        Idf::None => "idf = np.ones(len(terms))".into(),
    });
    if guarded {
        script.line("idf[df == 0] = 0  # A term in no document gets no weight.");
    }
}

/// Writes `term_frequencies` and `weigh`.
fn write_functions(script: &mut Script, weighting: Weighting) {
    let (norm, log) = (norm(weighting.norm), logarithm(weighting.log_base));
    if norm.is_some() || matches!(weighting.tf, Tf::Relative | Tf::Augmented) {
        script.import("from sklearn.preprocessing import normalize");
    }
    script.line("\n\ndef term_frequencies(counts):");
    script.line(match weighting.tf {
            Tf::Count => "    return counts.astype(float)".into(),
            Tf::Relative => r#"    return normalize(counts, norm="l1")  # Each count over the row's sum."#.into(),
            Tf::Binary => "    return (counts > 0).astype(float)".into(),
            Tf::Log => format!("    tf = counts.astype(float)\n    tf.data = 1 + {log}(tf.data)\n    return tf"),
            Tf::Augmented => "    tf = normalize(counts, norm=\"max\")\n    tf.data = 0.5 + 0.5 * tf.data\n    return tf".into(),
        });
    let product = "term_frequencies(counts).multiply(idf).tocsr()";
    let weights = norm.map_or(product.into(), |norm| format!("normalize({product}, norm={norm})"));
    script.line(format!("\n\ndef weigh(counts):\n    return {weights}\n\n"));
}
