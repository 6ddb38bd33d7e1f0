//! An input as lines of tokens.

use std::fmt;

/// A long word counts as one more token for each so many letters.
pub const LETTERS_PER_TOKEN: usize = 8;

/// Tokens are split at single spaces, so a table prints as the text that it was made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub lines: Vec<Vec<String>>,
}

/// A token's line and column.
pub type Place = (usize, usize);

impl Table {
    pub fn of(text: &str) -> Self {
        let tokens = |line: &str| match line {
            "" => Vec::new(),
            _ => line.split(' ').map(String::from).collect(),
        };
        Self { lines: text.lines().map(tokens).collect() }
    }

    pub fn token_count(&self) -> usize {
        self.lines.iter().flatten().map(|it| 1 + it.len() / LETTERS_PER_TOKEN).sum()
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + '_ {
        let lines = self.lines.iter().enumerate();
        lines.flat_map(|(line, tokens)| (0..tokens.len()).map(move |column| (line, column)))
    }

    pub fn token(&self, (line, column): Place) -> Option<&str> {
        self.lines.get(line)?.get(column).map(String::as_str)
    }

    /// `None` unless the token is a whole number, written plainly.
    pub fn number(&self, place: Place) -> Option<i64> {
        number(self.token(place)?)
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Place, i64)> + '_ {
        self.places().filter_map(|place| Some((place, self.number(place)?)))
    }

    /// The tokens that are no numbers.
    pub fn words(&self) -> impl Iterator<Item = (Place, &str)> {
        let tokens = self.places().filter_map(|place| Some((place, self.token(place)?)));
        tokens.filter(|it| number(it.1).is_none())
    }

    pub fn set(&mut self, (line, column): Place, token: impl ToString) {
        if let Some(own) = self.lines.get_mut(line).and_then(|it| it.get_mut(column)) {
            *own = token.to_string();
        }
    }

    /// Changes each number to what `change` makes of it and its place.
    pub fn map_numbers(&mut self, mut change: impl FnMut(Place, i64) -> i64) {
        for (place, value) in Vec::from_iter(self.numbers()) {
            self.set(place, change(place, value));
        }
    }

    pub fn add(&mut self, place: Place, amount: i64) {
        if let Some(value) = self.number(place) {
            self.set(place, value.saturating_add(amount));
        }
    }

    /// Whether the line has another number of tokens than the one before it, or there is none of either.
    pub fn is_boundary(&self, line: usize) -> bool {
        let width = |line: Option<usize>| self.lines.get(line?).map(Vec::len);
        width(Some(line)) != width(line.checked_sub(1))
    }
}

pub fn number(token: &str) -> Option<i64> {
    let is_padded = token.len() > 1 && token.trim_start_matches('-').starts_with(['0', '+']);
    token.parse().ok().filter(|_| !is_padded)
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|tokens| writeln!(formatter, "{}", tokens.join(" ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_padding_survive() {
        let text = " a  b \n\n007 -0 +1 -12\n";
        assert_eq!(Table::of(text).to_string(), text);
        assert_eq!(Vec::from_iter(Table::of(text).numbers()), [((2, 3), -12)]);
    }
}
