//! Which columns of a table hold the texts, the labels and the names.
//!
//! A heading that we know decides. Without one the values do: the texts are the longest, labels
//! recur, and names do not.

use std::cmp::Reverse;

use super::Layout;
use crate::corpus::headings::{self, Role};
use crate::corpus::table::Table;
use crate::corpus::values::Values;
use crate::corpus::{Column, ReadOptions, on_one_line};
use crate::notice::about;
use crate::{Error, Notice, Result};

impl Layout {
    /// The column that an option names: `Some(None)` if it asks for none, `None` if it is silent.
    fn chosen(&self, column: &Option<Column>, file: &str) -> Result<Option<Option<usize>>> {
        let (found, column) = match column {
            None | Some(Column::Wanted(true)) => return Ok(None),
            Some(Column::Wanted(false)) => return Ok(Some(None)),
            Some(Column::Index(index)) => {
                ((*index < self.headings.len()).then_some(*index), index.to_string())
            }
            Some(Column::Heading(wanted)) => {
                let folded = headings::folded(wanted);
                let alike = || self.headings.iter().position(|own| headings::folded(own) == folded);
                (self.headings.iter().position(|own| own == wanted).or_else(alike), wanted.clone())
            }
        };
        let missing =
            || Error::NoSuchColumn { file: file.into(), column, headings: self.headings.clone() };
        Ok(Some(Some(found.ok_or_else(missing)?)))
    }

    pub(super) fn find_columns(&mut self, table: &Table, options: &ReadOptions) -> Result<()> {
        let text = self.chosen(&options.text_column, &options.name)?.flatten();
        let label = self.chosen(&options.label_column, &options.name)?;
        let name = self.chosen(&options.name_column, &options.name)?;

        let values = Values::of(table, self.first());
        let roles: Vec<_> = self.headings.iter().map(|heading| headings::role(heading)).collect();
        let mut free: Vec<usize> = (0..table.width).collect();
        free.retain(|&column| ![text, label.flatten(), name.flatten()].contains(&Some(column)));
        // An empty column of texts gives empty documents, and not the labels in their place.
        let heads_texts = |column: usize| matches!(roles[column], Some((Role::Text, 0)));
        free.retain(|&column| !values[column].0.is_empty() || heads_texts(column));
        let headed = |free: &[usize], wanted: Role| {
            let rank = |&column: &usize| match roles[column] {
                Some((role, rank)) if role == wanted => Some((rank, column)),
                _ => None,
            };
            let counts = |column: usize| wanted != Role::Label && values[column].count_rows();
            let ranked = free.iter().filter(|&&column| !counts(column)).filter_map(rank);
            ranked.min().map(|(_, column)| column)
        };
        let unheaded = |free: &[usize], fits: &dyn Fn(&Values) -> bool| {
            free.iter().copied().find(|&column| roles[column].is_none() && fits(&values[column]))
        };

        self.text = text.or_else(|| headed(&free, Role::Text)).or_else(|| {
            let merit = |&column: &usize| {
                let aside = matches!(roles[column], Some((Role::Label | Role::Other, _)));
                (!values[column].are_numeric(), !aside, values[column].bytes(), Reverse(column))
            };
            free.iter().copied().max_by_key(merit)
        });
        free.retain(|&column| Some(column) != self.text);
        self.label = label.unwrap_or_else(|| {
            headed(&free, Role::Label).or_else(|| unheaded(&free, &|values| values.are_labels()))
        });
        free.retain(|&column| Some(column) != self.label);
        // A remark beside a few of the rows is no name.
        let texts = self.text.map_or(0, |text| values[text].0.len());
        let are_names = |values: &Values| values.are_names() && 2 * values.0.len() > texts;
        self.name = name
            .unwrap_or_else(|| headed(&free, Role::Name).or_else(|| unheaded(&free, &are_names)));

        free.retain(|&column| {
            let aside = matches!(roles[column], Some((Role::Other, _)));
            text.is_none() && Some(column) != self.name && !aside && values[column].are_prose()
        });
        let named = free.iter().map(|&column| self.title_of(column));
        let file = options.name.clone();
        let unused = about(named, |count, columns| Notice::UnusedColumns { file, count, columns });
        self.notices.extend(unused);
        Ok(())
    }

    /// A column's heading, or else its number from 1.
    fn title_of(&self, column: usize) -> String {
        match &*self.headings[column] {
            "" => (column + 1).to_string(),
            heading => on_one_line(heading, 60),
        }
    }
}
