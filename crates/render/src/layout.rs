//! The blocks of text that a finding and an entry of the catalogue share.

use gridwalk_task::timeline::Contrast;

use crate::scene::Scene;
use crate::scene::terminal::Canvas;
use crate::style::{STRONG, paint};
use crate::text::{self, columns, padded, printable, printable_lines, shortened};

const MOST_INPUT_LINES: usize = 36;
const MOST_INPUT_BYTES: usize = 8000;
const LONGEST_CYCLE: usize = 4;

/// At most about `most` lines of at most `width` columns: repeats are folded, the middle is cut,
/// and control characters are spelled out.
pub fn excerpt(text: &str, most: usize, width: usize) -> Vec<String> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let (mut folded, mut rest) = (Vec::new(), &lines[..]);
    while !rest.is_empty() {
        let repeats = |length: usize| {
            rest.chunks_exact(length).take_while(|cycle| *cycle == &rest[..length]).count()
        };
        let (length, count) = (1..=LONGEST_CYCLE)
            .map(|length| (length, repeats(length)))
            .find(|cycle| cycle.1 > 3)
            .unwrap_or((1, 1));
        folded.extend(
            rest[..length]
                .iter()
                .map(|line| shortened(&printable(&line.replace('\t', "    ")), width)),
        );
        if count > 1 {
            folded.push(say!("lines-repeated", times = count - 1));
        }
        rest = &rest[length * count..];
    }
    if folded.len() > most + 1 {
        let cut = most - most / 3..folded.len() - most / 3;
        let notice = say!("lines-left-out", lines = cut.len());
        folded.splice(cut, [notice]);
    }
    folded
}

/// Flush left and never wrapped, so that it can be copied as it is.
pub fn input(text: &str) -> String {
    let (label, lines) = (paint(STRONG, say!("label-input")), text.lines().count());
    if lines <= MOST_INPUT_LINES && text.len() <= MOST_INPUT_BYTES {
        return format!("{label}\n{}", printable_lines(text));
    }
    format!(
        "{label}\n{}\n{}\n",
        excerpt(text, 9, 60).join("\n"),
        say!("input-too-long", lines = lines)
    )
}

/// Rows of lines, each row after its label.
pub fn labelled(rows: &[(String, Vec<String>)]) -> String {
    let width = rows.iter().map(|row| columns(&row.0)).max().unwrap_or(0) + 1;
    let row = |(label, lines): &(String, Vec<String>)| {
        format!(
            "{}{}\n",
            padded(&paint(STRONG, label), width),
            lines.join(&format!("\n{:width$}", ""))
        )
    };
    rows.iter().map(row).collect()
}

/// Paragraphs, each after its label, which may be empty.
pub fn remarks(remarks: &[(String, String)], width: usize) -> String {
    let lead =
        |label: &str| if label.is_empty() { String::new() } else { paint(STRONG, label) + " " };
    remarks.iter().map(|(label, text)| text::hanging(&lead(label), text, width)).collect()
}

pub fn comparison(contrast: &Contrast, canvas: Canvas) -> String {
    let [real, believed] =
        [&contrast.real.timeline, &contrast.believed].map(|it| Scene::at(it, contrast.second()));
    let pictures = match contrast.divergence {
        Some(_) => {
            canvas.comparison([(&say!("label-real"), &real), (&say!("label-imagined"), &believed)])
        }
        None => lone_picture(&real, canvas),
    };
    text::wrapped(&divergence(contrast), canvas.width) + &pictures
}

/// The real game. Its caption keeps it from being taken for the program's own.
pub fn lone_picture(scene: &Scene, canvas: Canvas) -> String {
    format!(
        "{}\n{}{}",
        paint(STRONG, say!("label-real")),
        canvas.picture(scene),
        canvas.sentence(scene, canvas.width)
    )
}

pub fn divergence(contrast: &Contrast) -> String {
    match contrast.divergence {
        Some(0) if contrast.believed.walls.is_none() => {
            say!("parting-at-start", program = contrast.test + 1)
        }
        Some(second) if contrast.believed.walls.is_none() => {
            say!("parting-turtle", program = contrast.test + 1, second = second)
        }
        Some(second) => say!("parting-snake", second = second),
        None => say!("parting-never"),
    }
}
