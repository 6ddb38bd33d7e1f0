//! Changes to a text that leave the rest of it as it was.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn at(position: usize, text: impl Into<String>) -> Self {
        Self::new(position..position, text)
    }
}

/// Insertions at one position keep their order. A splice within an earlier one's span is dropped.
pub fn spliced<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> String {
    let mut splices: Vec<_> = splices.into_iter().collect();
    splices.sort_by_cached_key(|splice| (splice.span.start, !splice.span.is_empty()));
    let (mut result, mut copied) = (String::new(), 0);
    for splice in splices {
        if splice.span.start >= copied {
            result.extend([&text[copied..splice.span.start], &splice.text]);
            copied = splice.span.end;
        }
    }
    result + &text[copied..]
}

/// Where a position in the spliced text was before. One within a splice goes to the splice's start.
pub fn unspliced(position: usize, splices: &[Splice]) -> usize {
    let mut splices: Vec<_> = splices.iter().collect();
    splices.sort_by_key(|splice| splice.span.start);
    let (mut old, mut new) = (0, 0);
    for splice in splices {
        let Some(kept) = splice.span.start.checked_sub(old) else { continue };
        if position < new + kept + splice.text.len() {
            return old + (position - new).min(kept);
        }
        (old, new) = (splice.span.end, new + kept + splice.text.len());
    }
    old + position - new
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kept_character_maps_back_to_where_it_was() {
        let splices = [Splice::new(5..7, "-"), Splice::at(1, "+++"), Splice::new(2..3, "")];
        let text = spliced("abcdefgh", &splices);
        assert_eq!(text, "a+++bde-h");
        let origins: Vec<usize> = (0..text.len()).map(|it| unspliced(it, &splices)).collect();
        assert_eq!(origins, [0, 1, 1, 1, 1, 3, 4, 5, 7]);
    }
}
