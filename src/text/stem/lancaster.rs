//! The Lancaster stemmer (Paice and Husk, 1990), the boldest of the three.
//!
//! It applies the first rule that fits the end of the word, and then goes round again, until a rule
//! says to stop or none fits. So "having" loses "ing", and "maximum" becomes "maxim".

use std::collections::HashMap;
use std::sync::LazyLock;

/// Paice's rules, in his order, as `ending:replacement`. After one with `+` stemming goes on, and
/// one with `!` only fits a word that no rule has touched.
const RULES: &str = "
    !ia: !a: bb:b ytic:ys ic:+ nc:nt+ dd:d ied:y+ ceed:cess eed:ee ed:+ hood:+ e:+ lief:liev if:+
    ing:+ iag:y ag:+ gg:g !th: guish:ct ish:+ !i: i:y+ ij:id fuj:fus uj:ud oj:od hej:her verj:vert
    misj:mit nj:nd j:s ifiabl: iabl:y abl:+ ibl: bil:bl+ cl:c iful:y ful:+ ul: ial:+ ual:+ al:+
    ll:l ium: !um: ism:+ mm:m sion:j+ xion:ct ion:+ ian:+ an:+ een:een en:+ nn:n ship:+ pp:p er:+
    ear:ear ar: or:+ ur:+ rr:r tr:t+ ier:y+ ies:y+ sis:s is:+ ness:+ ss:ss ous:+ !us: !s:+ s:s
    plicat:ply at:+ ment:+ ent:+ ant:+ ript:rib orpt:orb duct:duc sumpt:sum cept:ceiv olut:olv
    sist:sist ist:+ tt:t iqu: ogu:og siv:j+ eiv:eiv iv:+ bly:bl+ ily:y+ ply:ply ly:+ ogy:og phy:ph
    omy:om opy:op ity:+ ety:+ lty:l istry: ary:+ ory:+ ify: ncy:nt+ acy:+ iz:+ yz:ys";

struct Rule {
    ending: &'static str,
    replacement: &'static str,
    /// The letters at the start of the ending that it leaves in place.
    shared: usize,
    only_intact: bool,
    goes_on: bool,
}

static BY_LAST_LETTER: LazyLock<HashMap<char, Vec<Rule>>> = LazyLock::new(|| {
    let mut rules: HashMap<char, Vec<Rule>> = HashMap::new();
    for rule in RULES.split_whitespace() {
        let (ending, replacement) =
            rule.trim_matches(['!', '+']).split_once(':').expect("a rule has a colon");
        let shared = ending.bytes().zip(replacement.bytes()).take_while(|(a, b)| a == b).count();
        let rule = Rule {
            ending,
            replacement,
            shared,
            only_intact: rule.starts_with('!'),
            goes_on: rule.ends_with('+'),
        };
        rules.entry(ending.chars().next_back().unwrap_or_default()).or_default().push(rule);
    }
    rules
});

/// A word that starts with a vowel must keep two letters. Any other must keep three, with a vowel.
fn may_lose(word: &str, letters: usize) -> bool {
    let first_vowel = word.chars().take(3).position(|letter| "aeiouy".contains(letter));
    first_vowel.is_some_and(|at| word.chars().nth(letters + if at == 0 { 1 } else { 2 }).is_some())
}

/// No word is this long, and each round reads the whole of it.
const LONGEST: usize = 256;

pub fn stem(word: &str) -> String {
    let mut word = word.to_lowercase();
    let mut intact = true;
    // As in NLTK, the rules are chosen by the last letter before any digit or punctuation.
    while word.len() <= LONGEST
        && let Some(last) = word.chars().take_while(|letter| letter.is_alphabetic()).last()
        && let Some(rule) = BY_LAST_LETTER.get(&last).into_iter().flatten().find(|rule| {
            word.ends_with(rule.ending)
                && (intact || !rule.only_intact)
                && may_lose(&word, rule.ending.len() - rule.shared)
        })
    {
        word.replace_range(word.len() - rule.ending.len().., rule.replacement);
        intact = false;
        if !rule.goes_on {
            break;
        }
    }
    word
}
