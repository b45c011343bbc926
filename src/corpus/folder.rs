//! Several files as one corpus. Plain text files are then a document each, and sub-folders are labels.

use super::file::File;
use super::layout::Layout;
use super::{Bag, Corpus, Format, ReadOptions, Recipe, Source};
use crate::notice::about;
use crate::{Error, Limit, Notice, Result};

/// A single plain text file of up to this many bytes can go into the text box, to be edited.
const EDITABLE_BYTES: usize = 100_000;

/// What some files hold together.
#[derive(Debug, Default)]
pub(crate) struct Files {
    pub corpus: Corpus,
    pub sources: Vec<Source>,
    /// Their counts, if they are a bag of words. The documents are then only stand-ins.
    pub bag: Option<Bag>,
    /// The text, if there is one short plain text file.
    pub editable: Option<String>,
}

impl Files {
    pub fn read(given: &[(Vec<u8>, ReadOptions)]) -> Result<Self> {
        let among_texts = are_several_texts(given.iter().map(|(_, options)| options));
        let (mut files, mut refused, mut bytes) = (Vec::new(), Vec::new(), 0);
        for (content, options) in given {
            match File::open(content, options, among_texts) {
                // A picture among a folder's texts is no reason to refuse them all.
                Err(error @ Error::UnsupportedFile { .. }) => refused.push((error, &options.name)),
                opened => {
                    let file = opened?;
                    bytes += file.bytes;
                    Limit::CorpusBytes.check(bytes)?;
                    files.push((file, options));
                }
            }
        }
        if let ([], [(error, _), ..]) = (&files[..], &refused[..]) {
            return Err(error.clone());
        }

        // A bag's counts go first, whichever of its files was given first.
        if let Some(counts) = files.iter().position(|(file, _)| file.format == Format::Docword) {
            files.swap(0, counts);
        }
        let mut read = match &files[..] {
            [counts, words]
                if (counts.0.format, words.0.format) == (Format::Docword, Format::Text) =>
            {
                Self::bag(counts, words)?
            }
            _ => Self::documents(&files)?,
        };
        let names = refused.iter().map(|&(_, name)| name.clone());
        read.corpus
            .notices
            .extend(about(names, |count, files| Notice::SkippedFiles { count, files }));
        if let [(file, options), ..] = &mut files[..] {
            if read.corpus.documents.is_empty() {
                return Err(Error::EmptyFile { file: options.name.clone() });
            }
            let plain = file.format == Format::Text && !file.whole && file.notices.is_empty();
            read.editable = (given.len() == 1 && plain && bytes <= EDITABLE_BYTES)
                .then(|| super::with_line_feeds(&file.text));
        }
        Ok(read)
    }

    fn bag(counts: &(File, &ReadOptions), words: &(File, &ReadOptions)) -> Result<Self> {
        let bag = Bag::parse((&counts.1.name, &counts.0.text), (&words.1.name, &words.0.text))?;
        let documents: Vec<_> = bag.summaries().map(Into::into).collect();
        let source = |(file, options): &(File, &ReadOptions), recipe, documents| Source {
            recipe,
            ..Source::of(file, &Layout::default(), options, documents)
        };
        let sources =
            vec![source(counts, Recipe::Docword, 0), source(words, Recipe::Vocab, documents.len())];
        let notices = bag.notice.iter().cloned().collect();
        let corpus = Corpus { documents, notices, ..Corpus::default() };
        Ok(Self { corpus, sources, bag: Some(bag), editable: None })
    }

    fn documents(files: &[(File, &ReadOptions)]) -> Result<Self> {
        let saved = files.iter().filter(|(_, options)| !options.in_memory);
        let depth = shared_depth(&saved.map(|(_, options)| &*options.name).collect::<Vec<_>>());
        let (mut parts, mut sources, mut total) = (Vec::new(), Vec::new(), 0);
        for (file, options) in files {
            let layout = file.layout(options)?;
            let mut part = file.corpus(&layout, options)?;
            let documents = part.documents.len();
            total += documents;
            Limit::Documents.check(total)?;
            let folder = folder_at(&options.name, depth);
            part.labels = part.labels.or(folder.map(|folder| vec![folder.into(); documents]));
            sources.push(Source::of(file, &layout, options, documents));
            parts.push(part);
        }
        let mut corpus = Corpus::join(&parts.iter().collect::<Vec<_>>())?;
        corpus.notices.dedup();
        Ok(Self { corpus, sources, ..Self::default() })
    }
}

/// Whether several of these files are plain text by their names, and so a document each.
pub(super) fn are_several_texts<'a>(files: impl IntoIterator<Item = &'a ReadOptions>) -> bool {
    let is_text = |file: &&ReadOptions| {
        !file.in_memory && matches!(Format::claimed(&file.name, &[]), Ok(None | Some(Format::Text)))
    };
    files.into_iter().filter(is_text).nth(1).is_some()
}

fn folder_at(path: &str, depth: usize) -> Option<&str> {
    path.rsplit_once('/')?.0.split('/').nth(depth)
}

/// How many folders all the paths are in. The one below those is a file's label.
fn shared_depth(paths: &[&str]) -> usize {
    let is_shared = |&depth: &usize| {
        let first = paths.first().and_then(|path| folder_at(path, depth));
        first.is_some() && paths.iter().all(|path| folder_at(path, depth) == first)
    };
    (0..).take_while(is_shared).count()
}
