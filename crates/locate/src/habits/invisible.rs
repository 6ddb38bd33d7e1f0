//! The characters that come along when code is copied from a web page, and that no editor shows.

use gridwalk_judge::Fact;

use crate::languages::Comments;
use crate::languages::habit::{Effect, Found};
use crate::syntax::Splice;

/// Each with what stands in for it.
const CHARACTERS: &[(&[char], &str, &str)] = &[
    (&['\u{A0}', '\u{202F}'], "no-break-space", " "),
    (&['\u{2002}', '\u{2003}', '\u{2009}', '\u{3000}'], "odd-space", " "),
    (
        &[
            '\u{AD}', '\u{200B}', '\u{200C}', '\u{200D}', '\u{200E}', '\u{200F}', '\u{2060}',
            '\u{FEFF}',
        ],
        "zero-width",
        "",
    ),
];

/// One for each line that has any outside a comment. It needs no parser, so it serves every language.
pub fn habits(comments: Comments, text: &str) -> Vec<Found> {
    let (mut habits, mut line_start): (Vec<Found>, usize) = (Vec::new(), 0);
    for (position, character) in code(text, comments) {
        if character == '\n' {
            line_start = position;
        }
        let Some(&(_, name, plain)) = CHARACTERS.iter().find(|it| it.0.contains(&character)) else {
            continue;
        };
        let splice = Splice::new(position..position + character.len_utf8(), plain);
        match habits.last_mut().filter(|it| it.position >= line_start) {
            Some(habit) => habit.splices.push(splice),
            None => {
                let fact = Fact::new("habit-invisible")
                    .with("character", name)
                    .with("code", format!("U+{:04X}", u32::from(character)));
                habits.push(Found::at(position, Effect::HidesFaults, fact).undone_by([splice]));
            }
        }
    }
    habits
}

/// The characters outside comments, with their places. A literal is taken to end with its line.
fn code(text: &str, comments: Comments) -> impl Iterator<Item = (usize, char)> {
    let (mut quote, mut comment_end) = (None, 0);
    text.char_indices().filter(move |&(position, character)| {
        let rest = &text[position..];
        if position < comment_end {
            return character == '\n';
        } else if let Some(open) = quote {
            quote = quote.filter(|_| character != open && character != '\n');
        } else if matches!(character, '"' | '\'') {
            quote = Some(character);
        } else if let Some((_, end)) = comments.iter().find(|it| rest.starts_with(it.0)) {
            comment_end = rest.find(end).map_or(text.len(), |at| position + at + end.len());
        }
        true
    })
}
