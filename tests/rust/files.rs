//! The file readers: what is written is read back, and nothing makes them panic.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use wordglass::corpus::{
    Column, Header, ReadOptions, Split, is_cells, is_column, preview_file, read_documents,
    read_docword,
};
use wordglass::workbench::{Range, Settings, Workbench};

use crate::{awkward_text, seeded};

const NAMES: [&str; 9] =
    ["", "a.txt", "a.csv", "a.tsv.gz", "a.json", "a.jsonl", "a.xlsx", "f/g/a.txt", "docword.a"];

fn named(name: &str) -> ReadOptions {
    ReadOptions { name: name.into(), ..ReadOptions::default() }
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A workbook whose one sheet has this XML for its rows.
fn workbook(rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let parts = [
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#.into(),
        ),
        ("xl/sharedStrings.xml", "<sst><si><t>text</t></si></sst>".into()),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>"#.into(),
        ),
        ("xl/worksheets/a.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ];
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, stored).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Text made of these pieces, which have `~` between them.
fn made_of(pieces: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces.split('~').collect::<Vec<_>>()), 0..40)
        .prop_map(|pieces| pieces.concat())
}

/// JSON of any shape, with the keys that the reader looks for.
fn json() -> impl Strategy<Value = String> {
    let leaf = select(vec!["null", "7", "true", r#""""#, r#""a b""#, r#""\ud800""#, r#""text""#]);
    let key = || select(vec!["text", "Text", "label", "columns", "data", "0", "1", ""]);
    let value = leaf.prop_map(String::from).prop_recursive(5, 40, 4, move |inner| {
        let member = (key(), inner.clone()).prop_map(|(key, value)| format!("\"{key}\":{value}"));
        prop_oneof![
            prop::collection::vec(inner, 0..4).prop_map(|all| format!("[{}]", all.join(",\n"))),
            prop::collection::vec(member, 0..4).prop_map(|all| format!("{{{}}}", all.join(","))),
        ]
    });
    prop::collection::vec(value, 1..3).prop_map(|values| values.join("\n"))
}

/// Cells in any order, with places, types and values that may not fit one another.
fn sheet() -> impl Strategy<Value = String> {
    let cell = (
        select(vec![
            "A1",
            "B1",
            "A2",
            "C2",
            "B3",
            "XFD1048576",
            "A0",
            "1",
            "ZZZZZZZZ1",
            "A4294967296",
        ]),
        select(vec!["", r#"t="s""#, r#"t="str""#, r#"t="b""#, r#"t="e""#, r#"s="1""#, r#"s="9""#]),
        select(vec!["0", "1", "0.5", "-3", "1e300", "NaN", "text", "#N/A", ""]),
    );
    let cell = cell
        .prop_map(|(place, kind, value)| format!(r#"<c r="{place}" {kind}><v>{value}</v></c>"#));
    prop::collection::vec(cell, 0..5).prop_map(|cells| format!("<row>{}</row>", cells.concat()))
}

/// Something like a file of any format, perhaps gzipped, and perhaps with a byte changed or cut short.
fn file() -> impl Strategy<Value = Vec<u8>> {
    let table =
        "text~label~id~문장~sep=;~Owls hunt.~é~1~2~ ~,~,~;~\t~|~\"~\"\"~\n~\n~\r\n~\r~```~\u{feff}";
    let content = prop_oneof![
        4 => made_of(table).prop_map(String::into_bytes),
        3 => json().prop_map(String::into_bytes),
        2 => sheet().prop_map(|rows| workbook(&rows)),
        1 => made_of("1\n~2\n~1 1 1\n~2 2 9\n~0~ ~99999999999").prop_map(String::into_bytes),
        1 => awkward_text().prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..60),
    ];
    (content, 0..5, 0..8, any::<Index>(), any::<u8>()).prop_map(
        |(content, packing, harm, at, byte)| {
            let mut bytes = if packing == 0 { gzipped(&content) } else { content };
            match harm {
                _ if bytes.is_empty() => {}
                0 => *at.get_mut(&mut bytes) = byte,
                1 => bytes.truncate(at.index(bytes.len())),
                _ => {}
            }
            bytes
        },
    )
}

fn seldom<T: std::fmt::Debug + Clone + 'static>(
    values: Vec<T>,
) -> impl Strategy<Value = Option<T>> {
    prop::option::weighted(0.15, select(values))
}

fn options() -> impl Strategy<Value = ReadOptions> {
    let words = |words: &[&str]| seldom(words.iter().map(|&word| word.to_owned()).collect());
    let column = || {
        let indices = [0, 1, usize::MAX].map(Column::Index);
        let headings = ["text", "LABEL", ""].map(|heading| Column::Heading(heading.into()));
        seldom([&indices[..], &headings, &[Column::Wanted(false)]].concat())
    };
    let header = [Header::First(true), Header::First(false), Header::Line(0), Header::Line(2)];
    (
        (select(&NAMES[..]), select(vec![Split::Lines, Split::Paragraphs, Split::Sentences])),
        (
            words(&["utf-16", "cp949", "euc-kr", "sjis", "iso-2022-kr"]),
            words(&[",", "\t", "none", "é"]),
        ),
        (seldom(vec![true, false]), seldom(header.into())),
        (column(), column(), column()),
    )
        .prop_map(|((name, split), (encoding, separator), (whole, header), columns)| {
            let (text_column, label_column, name_column) = columns;
            ReadOptions {
                split,
                encoding,
                separator,
                whole,
                header,
                text_column,
                label_column,
                name_column,
                ..named(name)
            }
        })
}

/// Texts with all that a format has to escape, each with a label.
fn records() -> impl Strategy<Value = Vec<(String, String)>> {
    prop::collection::vec(("[a-c\"학é][a-c ,;|\t\n\"'<&é학猫]{0,20}[a-c.\"]", "[x-z]"), 1..12)
}

#[test]
fn a_decimal_comma_does_not_make_a_table() {
    let documents =
        |text: &str| read_documents(text.as_bytes(), &named("a.csv")).unwrap().documents;
    for text in ["A nota foi 6,2", "Sim, subiu de 6,2 para 7,1%.", "Custa R$ 6,20\nPesa 1,5 kg"] {
        assert_eq!(documents(text).join("\n"), text);
    }
    assert_eq!(
        documents("A nota foi 6,2\nGostei muito,5").join("\n"),
        "A nota foi 6\nGostei muito"
    );
    assert_eq!(documents("texto,nota\nA nota foi 6,2").join("\n"), "A nota foi 6");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_file_gives_a_corpus_or_an_error_and_its_preview_agrees(bytes in file(), options in options()) {
        let preview = preview_file(&bytes, &options);
        match read_documents(&bytes, &options) {
            Ok(corpus) => {
                prop_assert_eq!(preview.unwrap().documents, corpus.documents.len());
                for column in corpus.labels.iter().chain(&corpus.names) {
                    prop_assert_eq!(column.len(), corpus.documents.len());
                }
            }
            Err(error) => prop_assert_eq!(preview.map_or_else(Some, |found| found.failure), Some(error)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_files_open_together_or_are_refused(files in prop::collection::vec((file(), options()), 2..4)) {
        if let Ok(bag) = read_docword(&files[0].0, &files[1].0) {
            prop_assert!(bag.entries.len() <= files[0].0.len());
        }
        let mut workbench = Workbench::new(|| false);
        let opened = workbench.open_files(&files).is_ok();
        workbench.configure(String::new(), Settings::default());
        let excerpts = workbench.excerpts(Range { first: 0, count: usize::MAX }).unwrap().excerpts;
        prop_assert_eq!(opened, !excerpts.is_empty());
    }

    #[test]
    fn a_table_is_read_back_as_it_was_written(
        records in records(),
        separator in select(&b",;\t|"[..]),
        crlf: bool,
    ) {
        let ending = if crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut table = csv::WriterBuilder::new().delimiter(separator).terminator(ending).from_writer(Vec::new());
        let (mut lines, mut rows) = (String::new(), String::new());
        let header = [("text".to_owned(), "label".to_owned())];
        for (text, label) in header.iter().chain(&records) {
            table.write_record([text, label]).unwrap();
            let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, html_escape::encode_text(text));
            rows += &format!("<row>{}{}</row>", cell(text), cell(label));
        }
        for (text, label) in &records {
            lines += &format!("{}\n", serde_json::json!({ "text": text, "label": label }));
        }
        let files = [("a.csv", table.into_inner().unwrap()), ("a.jsonl", lines.into()), ("a.xlsx", workbook(&rows))];
        for (name, bytes) in files {
            let corpus = read_documents(&gzipped(&bytes), &named(name)).unwrap();
            let texts = corpus.documents.iter().map(|text| text.to_string());
            prop_assert_eq!(&texts.zip(corpus.labels.unwrap()).collect::<Vec<_>>(), &records, "{}", name);
        }
    }

    #[test]
    fn sentences_stay_whole_without_a_header(
        sentences in prop::collection::vec("[A-C][a-c]{1,6}([,;]? [a-c]{3,6}){2,6}\\.", 1..9),
        name in select(&NAMES[..3]),
    ) {
        let text = sentences.join("\r\n");
        let corpus = read_documents(text.as_bytes(), &named(name)).unwrap();
        prop_assert_eq!(corpus.documents.iter().map(|text| &**text).collect::<Vec<_>>(), sentences);
        prop_assert!(!is_cells(&text) && !is_column(&text));
    }
}
