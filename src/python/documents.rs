//! The part of a script that makes `documents`.

use std::sync::Arc;

use super::{Script, literal};
use crate::corpus::{Recipe, Source, numbered};

/// A corpus, and where it came from.
#[derive(Debug, Clone, Copy)]
pub struct Documents<'a> {
    /// Every document: those of the files, then the typed ones.
    pub all: &'a [Arc<str>],
    /// The files, which the script reads for itself where it can.
    pub files: &'a [Source],
    /// How many documents they hold.
    pub from_files: usize,
    /// The label of every document, if any has one.
    pub labels: &'a [String],
    /// Whether the script needs the labels, as `known`.
    pub labelled: bool,
}

impl<'a> Documents<'a> {
    /// Whether the files are a bag of words, whose documents a script makes as lists of terms.
    pub(super) fn is_bag(&self) -> bool {
        self.files.iter().any(|file| file.recipe == Recipe::Docword)
    }

    /// Each run of files that are read alike, with its documents.
    fn runs(&self) -> impl Iterator<Item = (&'a [Source], &'a [Arc<str>])> {
        let alike = |a: &Source, b: &Source| {
            let same_bytes = (a.gzipped, &a.guesses.encoding) == (b.gzipped, &b.guesses.encoding);
            a.recipe == b.recipe && (same_bytes || matches!(a.recipe, Recipe::None(_)))
        };
        self.files.chunk_by(alike).scan(self.all, |rest, files| {
            Some((files, rest.split_off(..files.iter().map(|file| file.documents).sum())?))
        })
    }

    /// The size of the files' documents that a script has to hold itself.
    pub fn bytes_written_out(&self) -> usize {
        let written = self.runs().filter(|(files, _)| matches!(files[0].recipe, Recipe::None(_)));
        written.flat_map(|(_, documents)| documents).map(|text| text.len()).sum()
    }

    pub(super) fn write(&self, script: &mut Script) {
        let list = |name: &str, texts: &[Arc<str>]| {
            literal::assignment(name, texts.iter().map(|text| literal::string(text)), true)
        };
        let typed = &self.all[self.from_files..];
        if self.files.is_empty() {
            script.line(list("documents", typed));
        } else {
            if self.files.iter().any(|file| !matches!(file.recipe, Recipe::None(_))) {
                script.line("# Run this in the folder that holds what you opened.");
            }
            script.line("documents = []");
            for (files, documents) in self.runs() {
                if let Recipe::None(reason) = files[0].recipe {
                    script.line(format!("# Written out, as {reason}."));
                    script.line(list("written", documents) + "\ndocuments += written");
                } else {
                    read(script, files);
                }
            }
            if !typed.is_empty() && !self.is_bag() {
                script.line(list("typed", typed) + "\ndocuments += typed");
            }
        }
        if self.labelled {
            let (numbers, names) = numbered(self.labels);
            script.strings("label_names", names);
            let numbers = numbers.iter().map(usize::to_string);
            script.line(literal::assignment("label_numbers", numbers, false));
            script.line("known = {row: label_names[n] for row, n in enumerate(label_numbers)}");
        }
        script.paragraph();
    }
}

/// Opens files that are all read alike.
fn read(script: &mut Script, files: &[Source]) {
    let first = &files[0];
    let open = if first.gzipped { "gzip.open" } else { "open" };
    if first.gzipped {
        script.import("import gzip");
    }
    // Python's names for the encodings that Windows really writes.
    let codec = match first.guesses.encoding.as_deref().unwrap_or("UTF-8") {
        "UTF-8" => "utf-8-sig",
        "UTF-16LE" | "UTF-16BE" => "utf-16",
        "EUC-KR" => "cp949",
        "Shift_JIS" => "cp932",
        "GBK" => "gb18030",
        "windows-874" => "cp874",
        name => name,
    };
    let (path, indent) = if files.len() == 1 {
        (literal::string(&first.name), "")
    } else {
        script.strings("paths", files.iter().map(|file| &file.name));
        script.line("for path in paths:");
        ("path".into(), "    ")
    };
    script.line(format!(
        r#"{indent}with {open}({path}, "rt", encoding="{codec}", errors="replace") as file:"#
    ));
    for line in steps(script, &first.recipe).lines() {
        script.line(format!("{indent}    {line}"));
    }
}

/// What to do with the open `file`.
fn steps(script: &mut Script, recipe: &Recipe) -> String {
    match recipe {
        Recipe::Whole => "documents.append(file.read().strip())".into(),
        Recipe::Lines => "documents += [line.strip() for line in file if line.strip()]".into(),
        Recipe::Paragraphs => {
            script.import("import re");
            r#"paragraphs = re.split(r"\n\s*\n", file.read())
documents += [text.strip() for text in paragraphs if text.strip()]"#
                .into()
        }
        Recipe::Column { separator, skip, column } => {
            script.import("import csv");
            let separator = literal::string(&separator.to_string());
            format!(
                r#"csv.field_size_limit(2**30)
table = [row for row in csv.reader(file, delimiter={separator}) if "".join(row).strip()]
documents += [row[{column}].strip() if len(row) > {column} else "" for row in table[{skip}:]]"#
            )
        }
        Recipe::Field { name, lines } => {
            script.import("import json");
            let records = match lines {
                true => "[json.loads(line) for line in file if line.strip()]",
                false => "json.load(file)",
            };
            let name = literal::string(name);
            format!(
                r#"records = {records}
texts = [record[{name}] for record in records]
documents += ["" if text is None else str(text) for text in texts]"#
            )
        }
        Recipe::Docword => {
            script.import("import numpy as np");
            "size, width, _ = (int(next(filter(str.strip, file))) for _ in range(3))
entries = np.loadtxt(file, dtype=int, ndmin=2)"
                .into()
        }
        Recipe::Vocab => "words = [line.strip() for line in file if line.strip()][:width]
documents = [[] for _ in range(size)]
for document, word, count in entries:
    documents[document - 1] += [words[word - 1]] * count"
            .into(),
        Recipe::None(_) => String::new(),
    }
}
