//! Korean particles and Japanese endings, found by rule.
//!
//! 고양이가 and 고양이는 are both "cat", and would otherwise share nothing. These rules are a rough
//! stand-in for a dictionary, and good enough to show which sentences are about the same things.

use super::DropReason;
use super::split::Word;
use crate::language::{Kind, Kinds};

/// What a Korean particle may follow.
#[derive(Clone, Copy)]
enum After {
    Consonant,
    Vowel,
    /// A vowel or ㄹ.
    Liquid,
    Anything,
}

/// Each particle, what it follows and the least syllables before it. Longer ones come first.
/// The second syllable of many nouns looks like a particle (포도, 회의), so those need two before.
const KOREAN: &[(&str, After, usize)] = &[
    (
        "에서는 에서도 에서의 에게는 에게서 입니다 까지 부터 에서 에게 한테 처럼 보다 마다 에는 에도",
        After::Anything,
        1,
    ),
    ("으로는 으로 이다 이랑 이에요", After::Consonant, 1),
    ("예요 와는 와의", After::Vowel, 1),
    ("은 을 이", After::Consonant, 1),
    ("는 를 가 와", After::Vowel, 1),
    ("에", After::Anything, 1),
    ("과", After::Consonant, 2),
    ("로", After::Liquid, 2),
    ("의 도 만", After::Anything, 2),
];

/// Common nouns whose last syllable passes for a particle.
const WHOLE_NOUNS: &str = "고양이 어린이 원숭이 호랑이 거북이 떡볶이 목걸이 귀걸이 젊은이 종이 놀이 길이 높이 \
    깊이 넓이 먹이 많이 같이 없이 휴가 화가 주가 추가 시가 유가 대가 요가 증가 경기도 제주도 대학로 \
    고속도로 민주주의 자본주의 사회주의 하나 있는 하는 되는";

/// Japanese particles that end the grammar after a word, and those that show a noun before them.
const JAPANESE: &[char] = &['は', 'が', 'を', 'に', 'の', 'と', 'で', 'も', 'へ', 'や'];
const AFTER_NOUN: &[char] = &['は', 'が', 'を'];
const NEGATORS: [&str; 3] = ["ない", "なかっ", "ません"];

/// Japanese words of time take no particle, and so run into the next word: 昨日学校.
const TIMES: &str = "今日 昨日 明日 毎日 今朝 毎朝 今夜 昨夜 今晩 毎晩 今週 先週 来週 毎週 今月 先月 来月 毎月 \
    今年 去年 昨年 来年 毎年 最近";
const TIME_SUFFIXES: [char; 6] = ['中', '末', '度', '間', '曜', '的'];

/// Cuts the particles and endings off `words`, and marks them dropped.
pub fn drop_particles(text: &str, words: &mut Vec<Word>) {
    let kinds = Kinds::get();
    let mut previous_end = None;
    for Word { span, dropped, note } in std::mem::take(words) {
        let word = &text[span.clone()];
        let attached = previous_end == Some(span.start);
        previous_end = dropped.is_none().then_some(span.end);
        let kept = match word.chars().next_back().map(|last| kinds.of(last)) {
            _ if dropped.is_some() || !kinds.any(word, Kind::HANGUL.or(Kind::JAPANESE)) => {
                words.push(Word { span, dropped, note });
                continue;
            }
            Some(kind) if kind.is(Kind::KANJI) => {
                let cut = span.start + leading_time(word).len();
                let parts = [span.start..cut, cut..span.end].into_iter();
                words.extend(parts.filter(|part| !part.is_empty()).map(Word::kept));
                continue;
            }
            Some(kind) if kind.is(Kind::HANGUL) => 0..korean_stem(word).len(),
            Some(_) if word.chars().all(|c| kinds.of(c).is(Kind::HIRAGANA)) => {
                hiragana_word(word, attached).unwrap_or(0..0)
            }
            _ => 0..word.len(),
        };
        let (start, end) = (span.start + kept.start, span.start + kept.end);
        let parts = [
            Word::dropped(span.start..start, DropReason::Particle),
            Word::kept(start..end),
            Word::dropped(end..span.end, DropReason::Particle),
        ];
        words.extend(parts.into_iter().filter(|part| !part.span.is_empty()));
    }
}

fn leading_time(kanji: &str) -> &str {
    const LENGTH: usize = "今日".len();
    match kanji.split_at_checked(LENGTH) {
        Some((time, rest))
            if !rest.is_empty()
                && !rest.starts_with(TIME_SUFFIXES)
                && TIMES.split(' ').any(|known| known == time) =>
        {
            time
        }
        _ => "",
    }
}

fn korean_stem(word: &str) -> &str {
    let last = word.chars().next_back().unwrap_or_default();
    let candidates = KOREAN.iter().filter(|(particles, ..)| particles.contains(last));
    let mut stems = candidates.flat_map(|&(particles, after, least)| {
        let stems = particles.split(' ').filter_map(|particle| word.strip_suffix(particle));
        stems.filter(move |stem| stem.chars().count() >= least && may_follow(stem, after))
    });
    let is_whole = || WHOLE_NOUNS.split(' ').any(|noun| word.ends_with(noun));
    stems.next().filter(|_| !is_whole()).unwrap_or(word)
}

fn may_follow(stem: &str, after: After) -> bool {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    let Some(last @ '가'..='힣') = stem.chars().next_back() else { return true };
    let consonant = (last as u32 - '가' as u32) % FINALS;
    match after {
        After::Consonant => consonant != 0,
        After::Vowel => consonant == 0,
        After::Liquid => consonant == 0 || consonant == RIEUL,
        After::Anything => true,
    }
}

/// The part of a run of hiragana that is worth keeping: a noun, as in はりんごを, or a negator.
fn hiragana_word(run: &str, attached: bool) -> Option<std::ops::Range<usize>> {
    const KANA: usize = 'あ'.len_utf8();
    let start = if attached { run.find(JAPANESE).map(|particle| particle + KANA) } else { Some(0) };
    let noun = start.and_then(|start| {
        let length = run.get(start + 2 * KANA..)?.find(AFTER_NOUN)? + 2 * KANA;
        Some(start..start + length)
    });
    let negator = || NEGATORS.iter().find_map(|word| run.find(word).map(|at| at..at + word.len()));
    noun.or_else(negator).or((!attached).then_some(0..run.len()))
}
