//! What a program printed, made short and safe to show.

use crate::tool::console::text::{printable, shortened};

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
        folded.extend((count > 1).then(|| say!("lines-repeated", times = count - 1)));
        rest = &rest[length * count..];
    }
    if folded.len() > most + 1 {
        let cut = most - most / 3..folded.len() - most / 3;
        let notice = say!("lines-left-out", lines = cut.len());
        folded.splice(cut, [notice]);
    }
    folded
}
