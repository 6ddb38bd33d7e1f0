//! Text made safe to show, and fitted to columns. Korean letters are two columns wide.

use std::path::Path;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// One line of a user's text, with whatever a terminal or a page would act on spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            _ if character.is_control() => safe.extend(character.escape_debug()),
            _ if is_unsafe(character) => safe.extend(character.escape_unicode()),
            _ => safe.push(character),
        }
    }
    safe
}

/// The same for an input, which keeps its line ends and tabs so that it can be copied.
pub fn printable_lines(text: &str) -> String {
    let piece = |piece: &str| {
        let body = piece.trim_end_matches(['\n', '\t']);
        printable(body) + &piece[body.len()..]
    };
    text.split_inclusive(['\n', '\t']).map(piece).collect()
}

/// The controls, marks that hide or reorder text, and what XML forbids. All are below U+10000.
pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{061C}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}'
        )
}

/// An input with slashes for its line breaks.
pub fn on_one_line(input: &str) -> String {
    printable(&input.trim_end().replace('\n', " / "))
}

pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The columns that `text` fills; its colours fill none.
pub fn columns(text: &str) -> usize {
    textwrap::core::display_width(text)
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(columns(text))))
}

/// At most `width` columns of plain `text`, ending in dots if that is not all of it.
pub fn shortened(text: &str, width: usize) -> String {
    if columns(text) <= width {
        return text.to_owned();
    }
    let mut used = 3;
    let fits = |character: &char| {
        used += columns(character.encode_utf8(&mut [0; 4]));
        used <= width
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

/// Lines of at most `width` columns, broken only between `pieces`, which are joined by `gap`.
pub fn flowed(pieces: &[String], gap: &str, width: usize) -> Vec<String> {
    let spaced: Vec<String> = pieces.iter().map(|piece| format!("{piece}{gap}")).collect();
    let words: Vec<Word> = spaced.iter().map(|piece| Word::from(piece)).collect();
    let lines = textwrap::wrap_algorithms::wrap_first_fit(&words, &[width as f64]);
    lines.iter().map(|line| line.iter().map(|it| it.word).collect::<Vec<_>>().join(gap)).collect()
}

/// A line's words, where a cell such as `(1, 8)` and a product such as `2 × 3 = 6` are each one.
fn unbroken_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (space, _) in line.match_indices(' ') {
        let (before, after) = (&line[start..space], &line[space..]);
        let is_in_cell = before.starts_with('(') && before.ends_with(',');
        let is_in_product =
            [" ×", " ="].iter().any(|sign| before.ends_with(sign) || after.starts_with(sign));
        if !is_in_cell && !is_in_product {
            words.push(Word::from(&line[start..=space]));
            start = space + 1;
        }
    }
    Box::new(words.into_iter().chain([Word::from(&line[start..])]))
}

/// `text` broken at spaces, after `lead` on its first line and under that on the others.
pub fn hanging(lead: &str, text: &str, width: usize) -> String {
    let indent = " ".repeat(columns(lead));
    let has_room = |line| unbroken_words(line).all(|word| indent.len() + columns(&word) <= width);
    let separator = match text.lines().all(has_room) {
        true => WordSeparator::Custom(unbroken_words),
        false => WordSeparator::AsciiSpace,
    };
    let options = Options::new(width.saturating_sub(indent.len()))
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    format!("{lead}{}\n", textwrap::wrap(text.trim_end(), options).join(&format!("\n{indent}")))
}

pub fn wrapped(text: &str, width: usize) -> String {
    hanging("", text, width)
}

/// Rows of cells in aligned columns, the last of which wraps at `width`.
pub fn table(rows: &[Vec<String>], width: usize) -> String {
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| columns(cell)).max()
    };
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    rows.iter().map(|row| table_row(row, &widths, width)).collect()
}

/// One row of a table whose columns have these `widths`.
pub fn table_row(cells: &[String], widths: &[usize], width: usize) -> String {
    let Some((last, others)) = cells.split_last() else { return String::new() };
    let lead: String =
        others.iter().zip(widths).map(|(cell, width)| padded(cell, width + 2)).collect();
    // Where too little room is left for it, the last cell goes under the others.
    let is_cramped = columns(&lead) + columns(last).min(20) > width;
    let text = if is_cramped {
        format!("{}\n{}", lead.trim_end(), hanging("      ", last, width))
    } else {
        hanging(&lead, last, width)
    };
    format!("{}\n", text.trim_end())
}

pub fn indented(text: &str, depth: usize) -> String {
    text.lines().map(|line| format!("{}\n", format!("{:depth$}{line}", "").trim_end())).collect()
}
