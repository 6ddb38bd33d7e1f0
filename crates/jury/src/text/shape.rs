//! Learns where a problem's inputs break their lines, for a validator that reads only tokens.

use super::table::number;
use super::widths::Widths;

/// A length may follow any of the first so many tokens of the first line.
const MOST_COUNTS: usize = 4;
const MEASURES: usize = 5;

pub struct Shape {
    /// For each measure of an input, those that held on every example.
    invariants: [Vec<Invariant>; MEASURES],
    widths: Option<Widths>,
}

/// A measure is `offset` more than the token in this column of the first line, or than zero.
#[derive(Clone, Copy)]
struct Invariant {
    column: Option<usize>,
    offset: i64,
}

impl Shape {
    pub fn of(first: &str, others: &[&str]) -> Self {
        let mut invariants = measures(first).map(|measure| {
            let columns = (0..MOST_COUNTS).map(Some).chain([None]);
            Vec::from_iter(columns.filter_map(|column| {
                Some(Invariant { column, offset: offset(first, column, measure)? })
            }))
        });
        for text in others {
            for (invariants, measure) in invariants.iter_mut().zip(measures(text)) {
                invariants.retain(|it| it.holds(text, measure));
            }
        }
        Self { invariants, widths: Widths::of(others.iter().copied().chain([first])) }
    }

    /// Some invariants held by chance, so one for each measure is enough.
    pub fn fits(&self, text: &str) -> bool {
        self.widths.as_ref().is_none_or(|it| it.fits(text))
            && self.invariants.iter().zip(measures(text)).all(|(invariants, measure)| {
                invariants.is_empty() || invariants.iter().any(|it| it.holds(text, measure))
            })
    }
}

impl Invariant {
    fn holds(self, text: &str, measure: usize) -> bool {
        offset(text, self.column, measure) == Some(self.offset)
    }
}

fn offset(text: &str, column: Option<usize>, measure: usize) -> Option<i64> {
    let count = match column {
        Some(column) => number(text.lines().next()?.split_ascii_whitespace().nth(column)?)?,
        None => 0,
    };
    (measure as i64).checked_sub(count)
}

/// The number of lines and of blank ones, and the tokens on the first, the second and the last.
fn measures(text: &str) -> [usize; MEASURES] {
    let widths = Vec::from_iter(text.lines().map(|it| it.split_ascii_whitespace().count()));
    let [first, second, last] =
        [widths.first(), widths.get(1), widths.last()].map(|it| it.copied().unwrap_or(0));
    [widths.len(), widths.iter().filter(|&&it| it == 0).count(), first, second, last]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_has_as_many_rows_and_columns_as_it_says() {
        let shape = Shape::of("2 2\n1 2\n3 4\n", &["1 3\n1 2 3\n"]);
        assert!(shape.fits("2 1\n5\n6\n") && shape.fits("1 1\n5\n"));
        assert!(!shape.fits("2 1\n5 6\n") && !shape.fits("1 1 5\n"));
    }
}
