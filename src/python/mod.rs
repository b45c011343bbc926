//! "Copy as Python": a short script that gives the same numbers as the page.
//!
//! It uses scikit-learn or gensim where they have the convention, and NumPy where they do not.
//! Where Python cannot give the same numbers, a comment says why. The user's text only ever enters
//! a script as a string literal.

mod clusters;
mod documents;
pub mod embedding;
pub mod language_model;
mod literal;
mod results;
pub mod topics;
mod vectors;
mod words;

use std::collections::BTreeSet;

pub use clusters::{ClusterData, ClusterScript};
pub use documents::Documents;
pub use results::edit_distance;
pub use vectors::Pipeline;

/// A script being written.
#[derive(Debug, Default)]
pub struct Script {
    imports: BTreeSet<&'static str>,
    body: String,
}

/// The packages that a module comes in, by the module's first name.
const PACKAGES: [(&str, &str); 8] = [
    ("gensim", "gensim"),
    ("nltk", "nltk"),
    ("numpy", "numpy"),
    ("rapidfuzz", "rapidfuzz"),
    ("regex", "regex"),
    ("scipy", "scipy"),
    ("sklearn", "scikit-learn"),
    ("tomotopy", "tomotopy"),
];

impl Script {
    fn import(&mut self, statement: &'static str) {
        self.imports.insert(statement);
    }

    fn line(&mut self, line: impl AsRef<str>) {
        self.body.push_str(line.as_ref());
        self.body.push('\n');
    }

    fn paragraph(&mut self) {
        self.body.push('\n');
    }

    /// `start(arguments)end`, on one line if that fits, and else with an argument on each.
    fn call(&mut self, start: &str, arguments: &[String], end: &str) {
        let line = format!("{start}({}){end}", arguments.join(", "));
        if line.chars().count() <= literal::WIDTH {
            return self.line(line);
        }
        self.line(format!("{start}("));
        arguments.iter().for_each(|argument| self.line(format!("    {argument},")));
        self.line(format!("){end}"));
    }

    /// The whole script: what to install, the imports, and the rest.
    pub fn finish(self) -> String {
        let package = |statement: &str| {
            let module = statement.split([' ', '.']).nth(1)?;
            PACKAGES.iter().find(|(name, _)| *name == module).map(|(_, package)| *package)
        };
        let packages: BTreeSet<&str> =
            self.imports.iter().filter_map(|statement| package(statement)).collect();
        let mut imports: Vec<String> = Vec::new();
        for statement in self.imports {
            match (imports.last_mut(), statement.split_once(" import ")) {
                (Some(last), Some((from, name))) if last.starts_with(&format!("{from} import")) => {
                    *last += &format!(", {name}")
                }
                _ => imports.push(statement.into()),
            }
        }
        imports
            .sort_by_key(|statement| (package(statement).is_some(), statement.starts_with("from")));
        let packages = packages.into_iter().collect::<Vec<_>>().join(" ");
        format!("# pip install {packages}\n{}\n\n{}\n", imports.join("\n"), self.body.trim())
    }
}
