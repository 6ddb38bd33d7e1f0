//! Numbers, counts, and the text around an input: what all three formats share.

use super::cursor::Mark;
use super::{Cursor, Error, ErrorKind, Field, Location, Note, labels};

/// A number that is within its field's limits.
pub(crate) struct Number {
    pub value: u64,
    pub mark: Mark,
}

/// How many records an input says that it has, and where it says so.
pub(crate) struct Count {
    field: Field,
    pub declared: u64,
    location: Location,
}

impl Count {
    pub fn on_first_line(field: Field, declared: u64) -> Self {
        let location =
            Location { line: 1, column: 1, before: String::new(), after: declared.to_string() };
        Self { field, declared, location }
    }

    pub fn mismatch(&self, found: u64) -> Error {
        let kind = ErrorKind::CountMismatch { field: self.field, declared: self.declared, found };
        Error::new(kind, Some(self.location.clone()))
    }
}

impl Cursor<'_> {
    /// Passes the characters that are `wanted`, and returns the next.
    pub fn skip_while(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        loop {
            match self.peek() {
                Some(character) if wanted(character) => self.bump(),
                next => return next,
            }
        }
    }

    /// Like [`Self::skip_while`], but passes comments too.
    pub fn skip_blanks(&mut self, is_blank: impl Fn(char) -> bool) -> Option<char> {
        loop {
            let next = self.skip_while(&is_blank)?;
            if next.is_ascii_alphanumeric() || !self.skip_comment() {
                return Some(next);
            }
        }
    }

    /// Moves to the next token, and returns its first character.
    pub fn skip_separators(&mut self) -> Option<char> {
        self.skip_blanks(|character| matches!(character, ' ' | '\n' | ','))
    }

    /// Passes spaces, and says whether the line holds at most a comment after them.
    pub fn ends_line(&mut self) -> bool {
        matches!(self.skip_while(|character| character == ' '), None | Some('\n'))
            || self.at_comment()
    }

    fn at_comment(&mut self) -> bool {
        labels::COMMENT_SIGNS
            .iter()
            .any(|sign| sign.chars().enumerate().all(|(skip, it)| self.peek_nth(skip) == Some(it)))
    }

    /// Passes a comment up to its line's end, and says whether there was one.
    fn skip_comment(&mut self) -> bool {
        if !self.at_comment() {
            return false;
        }
        if !self.notes.iter().any(|note| matches!(note, Note::Comment { .. })) {
            self.notes.push(Note::Comment { line: self.line() });
        }
        self.skip_while(|character| !matches!(character, '\n' | '\0'));
        true
    }

    /// Passes the lines and the label before the input's first number.
    pub fn skip_heading(&mut self, first: Field) -> Result<(), Error> {
        let mut heading = None;
        loop {
            if self.skip_while(|character| matches!(character, ' ' | '\n')).is_none() {
                let location = heading.unwrap_or_else(|| self.locate(self.mark()));
                return Err(Error::new(ErrorKind::Empty, Some(location)));
            }
            if let Some(label) = labels::start_of_input(&self.peek_line(labels::MOST_CHARACTERS)) {
                let line = self.line();
                self.notes.extend(heading.map(|_| Note::TextBefore { line }));
                self.notes.extend((label > 0).then_some(Note::Label { line }));
                (0..label).for_each(|_| self.bump());
                return Ok(());
            }
            heading.get_or_insert_with(|| self.locate(self.mark()));
            // No heading holds a zero byte, and a binary stream may never end.
            if self.skip_while(|character| !matches!(character, '\n' | '\0')) == Some('\0') {
                return Err(self.unexpected(first));
            }
        }
    }

    pub fn number(&mut self, field: Field) -> Result<Number, Error> {
        let number = self.number_before_comma(field)?;
        // A space is a digit separator only before a group that starts with 0, as in `100 000`.
        if self.at_digit_group(',') || (self.at_digit_group(' ') && self.peek_nth(1) == Some('0')) {
            return Err(self.error_at(self.mark(), ErrorKind::DigitSeparator));
        }
        // `1e8` and `6.5` are errors in this number. A letter after a time is its side, as in `3D`.
        let is_time = matches!(field, Field::TurnGap | Field::TurnSecond);
        if self.peek().is_some_and(|next| next == '.' || (next.is_alphabetic() && !is_time)) {
            return Err(self.unexpected(field));
        }
        Ok(number)
    }

    /// Like [`Self::number`], but does not check what follows the digits.
    pub fn number_before_comma(&mut self, field: Field) -> Result<Number, Error> {
        let is_negative = self.skip_separators() == Some('-') && self.is_digit(1);
        let mark = self.mark();
        if is_negative {
            let least = field.check(0).unwrap_or(1);
            return Err(self.error_at(mark, ErrorKind::TooSmall { field, least }));
        } else if !self.is_digit(0) {
            return Err(self.unexpected(field));
        }
        self.numbers_read += 1;
        let mut value = 0;
        // Stopping at the limit refuses endless digits at once, and keeps `value` within 64 bits.
        while value <= super::MAX_VALUE
            && let Some(digit) = self.peek().and_then(|character| character.to_digit(10))
        {
            value = value * 10 + u64::from(digit);
            self.bump();
        }
        let value = field.check(value).map_err(|kind| self.error_at(mark, kind))?;
        Ok(Number { value, mark })
    }

    pub fn count(&mut self, field: Field) -> Result<Count, Error> {
        let Number { value, mark } = self.number(field)?;
        Ok(Count { field, declared: value, location: self.locate(mark) })
    }

    /// Whether `separator` and exactly three digits come next.
    pub fn at_digit_group(&mut self, separator: char) -> bool {
        self.peek() == Some(separator)
            && (1..=3).all(|skip| self.is_digit(skip))
            && !self.is_digit(4)
    }

    pub fn is_digit(&mut self, skip: usize) -> bool {
        self.peek_nth(skip).is_some_and(|character| character.is_ascii_digit())
    }

    /// Whether the records are over: here is the end, a code fence, `=>` or a Korean word.
    pub fn at_end_of_records(&mut self) -> bool {
        matches!(self.peek(), None | Some('`' | '~' | '=' | '가'..='힣'))
    }

    /// Notes that the text from here on is passed over, if there is any.
    pub fn note_text_after(&mut self) {
        if self.peek().is_some() {
            self.notes.push(Note::TextAfter { line: self.line() });
            self.trailing_text = (!self.at_end_of_records()).then(|| self.locate(self.mark()));
        }
    }

    pub fn unexpected(&mut self, expected: Field) -> Error {
        let found = self.peek_unfolded();
        self.error_at(self.mark(), ErrorKind::Unexpected { expected, found })
    }
}
