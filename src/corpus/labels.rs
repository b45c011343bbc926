//! Labels are often typed, so "Sport", "sport " and "sport." must be one group.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

/// Gives each label the commonest spelling of its group; of equally common ones, the first.
pub(super) fn unify(labels: &[String]) -> Vec<String> {
    let group = |label: &str| {
        label.trim().trim_end_matches(['.', '。']).nfkc().collect::<String>().to_lowercase()
    };
    let mut uses: HashMap<&str, usize> = HashMap::new();
    labels.iter().for_each(|label| *uses.entry(label).or_default() += 1);
    let mut commonest: HashMap<String, &str> = HashMap::new();
    for label in labels.iter().map(String::as_str) {
        let spelling = commonest.entry(group(label)).or_insert(label);
        if uses[label] > uses[*spelling] {
            *spelling = label;
        }
    }
    labels.iter().map(|label| commonest[&group(label)].trim().into()).collect()
}
