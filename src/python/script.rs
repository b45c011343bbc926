//! A script as it grows: its lines, and the imports that they need.

use std::collections::BTreeSet;

use super::literal;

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
    pub(super) fn import(&mut self, statement: &'static str) {
        self.imports.insert(statement);
    }

    pub(super) fn line(&mut self, line: impl AsRef<str>) {
        self.body.push_str(line.as_ref());
        self.body.push('\n');
    }

    pub(super) fn paragraph(&mut self) {
        self.body.push('\n');
    }

    /// `name = [...]` for a list of short strings.
    pub(super) fn strings(&mut self, name: &str, items: impl IntoIterator<Item = impl AsRef<str>>) {
        let items = items.into_iter().map(|item| literal::string(item.as_ref()));
        self.line(literal::assignment(name, items, false));
    }

    /// `start(arguments)end`, on one line if that fits, and else with an argument on each.
    pub(super) fn call(&mut self, start: &str, arguments: &[String], end: &str) {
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
        // The standard library comes first, and in each part `import` comes before `from`.
        let place = |line: &String| {
            2 * usize::from(package(line).is_some()) + usize::from(line.starts_with("from"))
        };
        let at = |wanted| imports.iter().filter(move |line| place(line) == wanted).cloned();
        let imports: Vec<String> = (0..4).flat_map(at).collect();
        let packages = packages.into_iter().collect::<Vec<_>>().join(" ");
        format!("# pip install {packages}\n{}\n\n{}\n", imports.join("\n"), self.body.trim())
    }
}
