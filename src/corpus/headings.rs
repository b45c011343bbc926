//! The words that people put at the top of a column, in English, Korean, Japanese and Portuguese.

use unicode_normalization::UnicodeNormalization;

/// What a column is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    Label,
    Name,
    /// Dates, counters and addresses.
    Other,
}

/// Where two columns have one role, the earlier word wins.
const WORDS: [(Role, &str); 4] = [
    (
        Role::Text,
        "text texto 텍스트 テキスト texts textos sentence sentences body content contents document \
         documents review reviews comment comments message tweet answer response abstract \
         description feedback 문장 본문 내용 문서 글 리뷰 댓글 답변 응답 의견 후기 文 文章 本文 内容 \
         文書 例文 レビュー コメント 回答 感想 自由記述 frase frases sentença sentenca conteúdo conteudo \
         corpo documento documentos comentário comentario comentários mensagem resposta resenha \
         resumo descrição descricao",
    ),
    (
        Role::Label,
        "label labels category class group topic target sentiment genre tag type theme 레이블 라벨 \
         분류 범주 카테고리 그룹 주제 감정 유형 분야 ラベル 分類 カテゴリ カテゴリー グループ トピック ジャンル \
         種類 テーマ 感情 rótulo rotulo etiqueta categoria classe grupo tema tópico topico assunto \
         sentimento gênero genero tipo",
    ),
    (
        Role::Name,
        "name title headline filename file author student id 이름 제목 성명 작성자 파일명 名前 氏名 \
         タイトル 題名 見出し 著者 ファイル名 nome título titulo autor aluno arquivo",
    ),
    (
        Role::Other,
        "index no date time timestamp url email 번호 순번 날짜 타임스탬프 番号 日付 タイムスタンプ \
         número numero índice indice data hora",
    ),
];

/// No heading of ours is longer, in bytes.
const LONGEST: usize = 60;

/// A heading without its letter case, its width and the marks around it.
pub(super) fn folded(heading: &str) -> String {
    heading
        .trim_matches(|mark: char| !mark.is_alphanumeric())
        .nfkc()
        .collect::<String>()
        .to_lowercase()
}

fn look_up(word: &str) -> Option<(Role, usize)> {
    WORDS.iter().find_map(|&(role, words)| {
        words.split(' ').position(|known| known == word).map(|rank| (role, rank))
    })
}

/// A heading's role, and its rank in that role, the best being 0. Of several words the last
/// decides, as in `review_id`, or else the first, as in "nome do aluno".
pub(super) fn role(heading: &str) -> Option<(Role, usize)> {
    let heading = folded(Some(heading).filter(|heading| heading.len() <= LONGEST)?);
    let words: Vec<&str> = heading.split([' ', '_', '-', '.']).collect();
    let (role, rank) = words.last().and_then(|last| look_up(last)).or_else(|| look_up(words[0]))?;
    (words.len() <= 3).then_some((role, rank + 100 * (words.len() - 1)))
}

/// The role of a cell that could hardly be a document, as "Good review" or "No." could.
fn sure_role(cell: &str) -> Option<Role> {
    role(cell).filter(|_| !cell.contains(' ') && !ends_a_sentence(cell)).map(|(role, _)| role)
}

pub(super) fn ends_a_sentence(cell: &str) -> bool {
    cell.ends_with(['.', '!', '。', '！'])
}

/// Whether a cell that is alone in its row is the heading of a column of documents.
pub(super) fn heads_texts(cell: &str) -> bool {
    sure_role(cell.trim()) == Some(Role::Text)
}

/// How many cells of a row are headings that we know; none, if the row reads as data.
pub(super) fn known_in<'a>(row: impl IntoIterator<Item = &'a str>) -> usize {
    let (mut known, mut wordy) = (0, false);
    for cell in row.into_iter().map(str::trim) {
        if sure_role(cell).is_some() {
            known += 1;
        } else if ends_a_sentence(cell) && cell.len() > "No.".len() {
            return 0;
        } else {
            wordy |= cell.split(' ').nth(3).is_some() && !cell.ends_with(['?', '？']);
        }
    }
    if known == 1 && wordy { 0 } else { known }
}
