//! Infers a grammar for where a problem's inputs break their lines, for a validator that reads only tokens.
//!
//! A test is a few runs of lines. Each run's length and width is a constant, or follows a number that
//! the test has already given. The search is breadth first, so the format with the fewest runs is found.

use super::table::number;

const MOST_RUNS: usize = 8;
/// So many unfinished formats of each length are searched on from.
const BEAM: usize = 200;
/// A size may follow any of the first so many tokens of a test's single lines.
const MOST_COUNTS: usize = 8;
/// A number that is the same in every example counts something only if it is at least this.
const LEAST_TELLING: i64 = 3;
/// The factors and offsets by which a size may follow a number.
const RELATIONS: [(i64, i64); 4] = [(1, 0), (1, -1), (1, 1), (2, 0)];

type Line<'a> = Vec<&'a str>;

#[derive(Clone)]
pub struct Format {
    framing: Framing,
    test: Vec<Run>,
}

/// How tests make up an input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Framing {
    Single,
    /// The first line holds their number.
    Counted,
    UntilEnd,
    /// A line that is the same in every example follows the last.
    Terminated,
}

#[derive(Clone, Copy)]
struct Run {
    lines: Size,
    width: Size,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Constant(usize),
    Counted {
        index: usize,
        relation: (i64, i64),
    },
    /// For a width: the line starts with the number of its other tokens.
    Prefixed,
    /// Any width but none, or all the lines that are left.
    Open,
}

/// How far an input has been read.
struct Cursor<'a> {
    rest: &'a [Line<'a>],
    /// The tokens of the current test's single lines.
    counts: Vec<Option<i64>>,
}

impl Format {
    /// One with lines of any width is taken only if there is no other.
    pub fn of(examples: &[&str]) -> Option<Self> {
        let examples: Vec<Vec<Line>> = examples.iter().map(|it| lines(it)).collect();
        let mut framings = vec![Framing::Single, Framing::Counted, Framing::UntilEnd];
        let ends_alike =
            examples.len() > 1 && examples.iter().all(|it| it.last() == examples[0].last());
        framings.extend(ends_alike.then_some(Framing::Terminated));
        [false, true].into_iter().find_map(|allows_open| {
            let mut formats =
                Vec::from_iter(framings.iter().map(|&framing| Self { framing, test: Vec::new() }));
            (0..MOST_RUNS).find_map(|_| {
                formats = formats
                    .iter()
                    .flat_map(|it| it.longer(&examples, allows_open))
                    .take(BEAM)
                    .collect();
                formats
                    .iter()
                    .find(|it| examples.iter().all(|lines| it.parse(lines).is_some()))
                    .cloned()
            })
        })
    }

    pub fn fits(&self, text: &str) -> bool {
        self.parse(&lines(text)).is_some()
    }

    fn parse(&self, lines: &[Line]) -> Option<()> {
        let (mut cursor, mut tests) = self.start(lines)?;
        while tests > 0 && !cursor.rest.is_empty() {
            cursor.read_test(&self.test)?;
            tests -= 1;
        }
        let is_open_ended = matches!(self.framing, Framing::UntilEnd | Framing::Terminated);
        (cursor.rest.is_empty() && (tests == 0 || is_open_ended)).then_some(())
    }

    /// A cursor at the first test, and the most tests that may follow.
    fn start<'a>(&self, lines: &'a [Line]) -> Option<(Cursor<'a>, usize)> {
        let (rest, tests) = match (self.framing, lines) {
            (Framing::Single, _) => (lines, 1),
            (Framing::Counted, [first, rest @ ..]) if first.len() == 1 => {
                (rest, first[0].parse().ok()?)
            }
            (Framing::UntilEnd, rest) | (Framing::Terminated, [rest @ .., _]) => {
                (rest, lines.len())
            }
            _ => return None,
        };
        Some((Cursor { rest, counts: Vec::new() }, tests))
    }

    /// Those with one more run that read the start of every example's first test.
    fn longer(&self, examples: &[Vec<Line>], allows_open: bool) -> Vec<Self> {
        let starts = examples.iter().map(|it| Some(self.start(it)?.0));
        let Some(mut cursors) = starts.collect::<Option<Vec<Cursor>>>() else { return Vec::new() };
        cursors.retain_mut(|it| !it.rest.is_empty() && it.read_test(&self.test).is_some());
        let Some(next) = cursors.iter().find_map(|it| it.rest.first()) else { return Vec::new() };

        let is_telling = |&index: &usize| {
            let mut values = cursors.iter().map(|it| it.counts.get(index).copied().flatten());
            let first = values.next().flatten();
            first.is_some_and(|it| it >= LEAST_TELLING) || values.any(|it| it != first)
        };
        let follow = |index| RELATIONS.map(|relation| Size::Counted { index, relation });
        let counted: Vec<Size> = (0..MOST_COUNTS).filter(is_telling).flat_map(follow).collect();
        let lengths = [&counted[..], &[Size::Constant(1), Size::Open]].concat();
        let mut widths = [&counted[..], &[Size::Constant(next.len()), Size::Prefixed]].concat();
        // Where nothing counts the lines, an open width would fit any text.
        let is_counted = matches!(self.framing, Framing::Single | Framing::Counted);
        widths.extend((allows_open && is_counted).then_some(Size::Open));

        let runs =
            lengths.iter().flat_map(|&lines| widths.iter().map(move |&width| Run { lines, width }));
        runs.filter(|it| {
            it.lines != Size::Open || self.framing == Framing::Single && it.width != Size::Open
        })
        .filter(|&run| cursors.iter().all(|it| it.taken_by(run).is_some()))
        .map(|run| Self { test: [&self.test[..], &[run]].concat(), ..*self })
        .collect()
    }
}

impl<'a> Cursor<'a> {
    fn read_test(&mut self, runs: &[Run]) -> Option<()> {
        self.counts.clear();
        for &run in runs {
            let taken = self.taken_by(run)?;
            if let (Size::Constant(1), Size::Constant(_)) = (run.lines, run.width) {
                self.counts.extend(taken[0].iter().map(|it| number(it)));
            }
            self.rest = &self.rest[taken.len()..];
        }
        Some(())
    }

    fn taken_by(&self, Run { lines, width }: Run) -> Option<&'a [Line<'a>]> {
        let count = if lines == Size::Open { self.rest.len() } else { self.value(lines)? };
        let is_as_wide = |line: &Line| match width {
            Size::Open => !line.is_empty(),
            Size::Prefixed => line.first().is_some_and(|it| it.parse() == Ok(line.len() - 1)),
            _ => self.value(width) == Some(line.len()),
        };
        self.rest.get(..count).filter(|taken| taken.iter().all(is_as_wide))
    }

    fn value(&self, size: Size) -> Option<usize> {
        match size {
            Size::Constant(value) => Some(value),
            Size::Counted { index, relation: (factor, offset) } => (*self.counts.get(index)?)?
                .checked_mul(factor)?
                .checked_add(offset)?
                .try_into()
                .ok(),
            Size::Prefixed | Size::Open => None,
        }
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    text.lines().map(|it| it.split_ascii_whitespace().collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In each list a `;` parts the inputs, and a `/` their lines.
    #[track_caller]
    fn check(examples: &str, fitting: &str, misfitting: &str) {
        let [examples, fitting, misfitting] =
            [examples, fitting, misfitting].map(|it| it.replace('/', "\n"));
        let format = Format::of(&Vec::from_iter(examples.split(';'))).unwrap();
        fitting.split(';').for_each(|it| assert!(format.fits(it), "{it:?}"));
        misfitting.split(';').for_each(|it| assert!(!format.fits(it), "{it:?}"));
    }

    #[test]
    fn a_grid_has_as_many_rows_and_columns_as_it_says() {
        check("2 2/1 2/3 4;1 3/1 2 3", "2 1/5/6;1 1/5", "2 1/5 6;1 1 5;1 2/5/6");
    }

    #[test]
    fn each_of_several_tests_keeps_its_lines() {
        check("2/3/7 8 9/1/9;1/4/6 7 8 9;1/1/5", "3/1/5/2/5 6/1/5", "1/2/0/0;2/2/5/2/1 4;1/1//5");
        check("1/2 1/4 5/1 2;2/3 2/1 2 3/1 1/2 3/1 1/5/1 1", "1/1 2/1/1 1/1 1", "1/1 2/1 1/1/1 1");
    }

    #[test]
    fn tests_may_go_on_up_to_a_last_line() {
        check("2/1 2/3/4 5 6/0;4/1 1 1 1/0", "1/7/0", "2/7/7/0");
    }

    #[test]
    fn commands_may_be_of_any_width() {
        check("2/push 1/pop;3/top/push 4/add 2 3", "1/pop", "1/push/1");
    }

    #[test]
    fn a_text_that_nothing_counts_has_no_format() {
        assert!(Format::of(&["a b\nc\nd e f\n", "a\n"]).is_none());
    }
}
