//! Compiles a folder of MeCab's source files into lindera's form, in a second folder.

use std::path::PathBuf;

use lindera::dictionary::{DictionaryBuilder, Metadata};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folders: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [sources, compiled] = &folders[..] else {
        return Err("expected two folders: the sources, and where to put the result".into());
    };
    let metadata = Metadata::load(&std::fs::read(sources.join("metadata.json"))?)?;
    Ok(DictionaryBuilder::new(metadata).build_dictionary(sources, compiled)?)
}
