//! The part of a script that makes `sentences`.

use crate::Result;
use crate::language_model::Part;
use crate::python::words::Words;
use crate::python::{Documents, Script, literal};
use crate::text::WordOptions;

/// A corpus of up to this many words is written out as Wordglass cut it.
const WRITTEN_OUT: usize = 150_000;

pub fn write(
    script: &mut Script,
    text: &Part,
    documents: Documents,
    options: &WordOptions,
) -> Result<()> {
    if text.tokens() > WRITTEN_OUT {
        return read_sentences(script, documents, options);
    }
    write_sentences(script, text);
    Ok(())
}

fn write_sentences(script: &mut Script, text: &Part) {
    let sentences: Vec<_> = text.sentences().map(|sentence| text.spell(sentence)).collect();
    script.line("# The sentences, and their words, as Wordglass cut them.");
    if sentences.iter().flatten().any(|word| word.contains(' ')) {
        return script.line(literal::assignment(
            "sentences",
            sentences.iter().map(literal::strings),
            true,
        ));
    }
    let lines = sentences.iter().map(|words| literal::string(&words.join(" ")));
    script.line(literal::assignment("lines", lines, true));
    script.line(r#"sentences = [line.split(" ") for line in lines]"#);
}

fn read_sentences(script: &mut Script, documents: Documents, options: &WordOptions) -> Result<()> {
    documents.write(script);
    Words::of(documents, options)?.write_analyzer(script, "cut")?;
    script.import("import re");
    script.line(
        "# Wordglass also knows abbreviations, so its sentences and its numbers differ a little.",
    );
    script.line(
        r#"parts = (p for d in documents for p in re.split(r"(?<=[.!?])\s+|(?<=[。！？])", d))"#,
    );
    script.line("sentences = [words for words in map(cut, parts) if words]");
    Ok(())
}
