//! The part of a script that makes `documents`.

use std::sync::Arc;

use super::{Script, literal};
use crate::corpus::{Format, Source, Split};

/// A corpus, and where it came from.
#[derive(Debug, Clone, Copy)]
pub struct Documents<'a> {
    /// Every document: those of the files, then the typed ones.
    pub all: &'a [Arc<str>],
    /// The files, which the script reads for itself.
    pub files: &'a [Source],
    /// How many documents they hold.
    pub from_files: usize,
    /// What counts as one document in plain text.
    pub split: Split,
    /// Whether the script needs the files' labels too, as `known`.
    pub labelled: bool,
}

impl Documents<'_> {
    /// Whether the files are a bag of words, whose documents a script makes as lists of terms.
    pub(super) fn is_bag(&self) -> bool {
        self.files.iter().any(|file| file.format == Format::Docword)
    }

    pub(super) fn write(&self, script: &mut Script) {
        let typed = self.all[self.from_files..].iter().map(|text| literal::string(text));
        if self.files.is_empty() {
            script.line(literal::assignment("documents", typed, true));
            return script.paragraph();
        }
        script.line("# Run this in the folder that holds the file.");
        if self.labelled {
            script.line("documents, known = [], {}");
        }
        for (index, file) in self.files.iter().enumerate() {
            self.read(
                script,
                file,
                if index == 0 && !self.labelled { "documents =" } else { "documents +=" },
            );
        }
        if typed.len() > 0 && !self.is_bag() {
            script.line(literal::assignment("typed", typed, true));
            script.line("documents += typed");
        }
        script.paragraph();
    }

    fn read(&self, script: &mut Script, file: &Source, assign: &str) {
        let open = if file.gzipped { "gzip.open" } else { "open" };
        if file.gzipped {
            script.import("import gzip");
        }
        // Python's names for the encodings that Windows really writes.
        let codec = match file.encoding.name() {
            "UTF-8" => "utf-8-sig",
            "UTF-16LE" | "UTF-16BE" => "utf-16",
            "EUC-KR" => "cp949",
            "Shift_JIS" => "cp932",
            "GBK" => "gb18030",
            "windows-874" => "cp874",
            name => name,
        };
        script.line(format!(
            r#"with {open}({}, "rt", encoding="{codec}", errors="replace") as file:"#,
            literal::string(&file.name)
        ));
        match (file.format, self.split) {
            (Format::Text, Split::Lines) => {
                script.line(format!("    {assign} [line.strip() for line in file if line.strip()]"))
            }
            (Format::Text, Split::Paragraphs | Split::Sentences) => {
                script.import("import re");
                script.line(r#"    paragraphs = re.split(r"\n\s*\n", file.read())"#);
                script.line(format!(
                    "{assign} [text.strip() for text in paragraphs if text.strip()]"
                ));
            }
            (Format::Docword, _) => {
                script.import("import numpy as np");
                script.line(
                    "    size, width, _ = (int(next(filter(str.strip, file))) for _ in range(3))",
                );
                script.line("    entries = np.loadtxt(file, dtype=int, ndmin=2)");
            }
            (Format::Vocab, _) => {
                script.line("    words = [line.strip() for line in file if line.strip()][:width]");
                script.line(
                    "documents = [[] for _ in range(size)]\nfor document, word, count in entries:",
                );
                script.line("    documents[document - 1] += [words[word - 1]] * count");
            }
            (Format::JsonLines, _) => {
                script.import("import json");
                script.line("    records = [json.loads(line) for line in file if line.strip()]");
                script.line(
                    r#"records = [{"text": r} if isinstance(r, str) else r for r in records]"#,
                );
                script.line(r#"texts = [v for r in records for k, v in r.items() if k.strip().lower() == "text"]"#);
                if self.labelled {
                    script.line(r#"for i, r in enumerate(records, len(documents)):"#);
                    script.line(r#"    known |= {i: str(v) for k, v in r.items() if k.strip().lower() == "label" and v not in (None, "")}"#);
                }
                script.line(format!(
                    r#"{assign} ["" if text is None else str(text) for text in texts]"#
                ));
            }
        }
    }
}
