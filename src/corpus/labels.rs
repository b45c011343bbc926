//! The labels of known groups. They are often typed, so "Sport", "sport " and "sport." are one.

use std::collections::HashMap;
use std::hash::Hash;

use unicode_normalization::UnicodeNormalization;

/// Numbers labels of any kind from 0, in the order in which they first occur. Also gives each once.
pub(crate) fn numbered<Label: Hash + Eq + Clone>(
    labels: impl IntoIterator<Item = Label>,
) -> (Vec<usize>, Vec<Label>) {
    let (mut numbers, mut names) = (HashMap::new(), Vec::new());
    let mut number = |label: Label| {
        *numbers.entry(label).or_insert_with_key(|label| {
            names.push(label.clone());
            names.len() - 1
        })
    };
    (labels.into_iter().map(&mut number).collect(), names)
}

/// Gives each label the commonest spelling of its group; of equally common ones the plainest, or
/// else the first.
pub(super) fn unify(labels: &[String]) -> Vec<String> {
    let (used, spellings) = numbered(labels);
    let mut uses = vec![0; spellings.len()];
    used.iter().for_each(|&spelling| uses[spelling] += 1);

    let group = |label: &&String| {
        label.trim().trim_end_matches(['.', '。']).nfkc().collect::<String>().to_lowercase()
    };
    let groups: Vec<String> = spellings.iter().map(group).collect();
    let mut commonest: HashMap<&str, usize> = HashMap::new();
    for (spelling, group) in groups.iter().enumerate() {
        let best = commonest.entry(group).or_insert(spelling);
        let merit = |spelling: usize| (uses[spelling], spellings[spelling] == group);
        if merit(spelling) > merit(*best) {
            *best = spelling;
        }
    }
    used.into_iter()
        .map(|spelling| spellings[commonest[&*groups[spelling]]].trim().into())
        .collect()
}
