//! Edits to what is printed. Their ingredients come from the counterexample's right output.

use super::generator::Generator;
use super::template;
use crate::syntax::{Change, Gap, Kind, Node, prints};

/// What a literal may gain or lose between two tokens.
const SEPARATORS: [&str; 3] = ["", " ", "\\n"];

impl<'t> Generator<'_, 't> {
    pub(super) fn match_output(&mut self, literal: Node<'t>) {
        let Some((_, inside, _)) = parts(literal) else { return };
        let mismatch = &self.suspiciousness.mismatch;
        let mut rewritten = self.refitted(inside);
        if let Some((printed, right)) = &mismatch.first {
            rewritten.extend(corrections(inside, printed, right));
        }
        let is_compared =
            literal.parent().is_some_and(|it| it.is_comparison() || it.operator() == "-");
        let is_separator =
            !is_compared && (literal.statement().is_some_and(prints) || inside.len() <= 2);
        if mismatch.is_in_spacing && is_separator {
            let bare = inside.trim_end_matches("\\n").trim_end();
            // Any separator passes, but only one gives the answer's lines.
            for it in SEPARATORS {
                let surcharge = i32::from((it == "\\n") != mismatch.lacks_lines);
                self.add(surcharge, self.requoted(literal, &format!("{bare}{it}")).as_slice());
            }
        }
        for inside in rewritten {
            self.add(0, self.requoted(literal, &inside).as_slice());
        }
    }

    /// One output may be wrong in several of its texts.
    pub(super) fn match_all_output(&mut self) {
        let change = |it| self.requoted(it, self.refitted(parts(it)?.1).first()?);
        let changes: Vec<Change> = self.source.tree.all(Kind::Text).filter_map(change).collect();
        if changes.len() > 1 {
            self.add(0, changes);
        }
    }

    fn refitted(&self, format: &str) -> Vec<String> {
        let lines = self.suspiciousness.mismatch.lines.iter();
        lines.flat_map(|(printed, right)| template::refitted(format, printed, right)).collect()
    }

    fn requoted(&self, literal: Node, inside: &str) -> Option<Change> {
        let (prefix, _, quote) = parts(literal)?;
        // A character's quotes hold just one.
        let is_character = quote == '\'' && self.source.language.has_characters;
        let is_longer = inside.trim_start_matches('\\').chars().count() != 1;
        let quote = if is_character && is_longer { '"' } else { quote };
        Some(Change::replace(literal, format!("{prefix}{quote}{inside}{quote}")))
    }

    /// Ends the line after a loop that prints a row, by the means that the loop prints with.
    pub(super) fn end_line(&mut self, row: Node<'t>) {
        if !self.suspiciousness.mismatch.lacks_lines {
            return;
        }
        let line_break = |name: Node| {
            let known = self.source.language.line_breaks.iter().find(|it| it.0 == name.text())?;
            let call = name.enclosing(Kind::Call).and_then(Node::receiver);
            Some(known.1.replace("{self}", call.map_or("", Node::text)))
        };
        if let Some(text) = row.subtree().find_map(line_break).filter(|_| row.is_in_sequence()) {
            let statement = text + self.source.language.spelling.terminator;
            self.add(0, [Change::Insert(Gap::after(row), statement)]);
        }
    }

    pub(super) fn print_result(&mut self, statement: Node<'t>) {
        let call = statement.operands().next().filter(|&it| self.source.result_is_dropped(it));
        if let Some(call) = call {
            self.replace(0, call, self.source.language.print.replace("{}", call.text()));
        }
    }
}

/// What stands before a literal's opening quote, what is inside it, and the quote.
fn parts(literal: Node<'_>) -> Option<(&str, &str, char)> {
    let mut characters = literal.text().chars();
    let quote = characters.next_back()?;
    let (prefix, inside) = characters.as_str().split_once(quote)?;
    Some((prefix, inside, quote))
}

/// The ways in which `literal` could be made to print `right` in place of `printed`.
fn corrections(literal: &str, printed: &str, right: &str) -> Vec<String> {
    let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|it| it.0 == it.1).map(|it| it.0.len_utf8()).sum()
    };
    let (printed, right) = (printed.trim_end(), right.trim_end());
    let start = shared(&mut printed.chars().zip(right.chars()));
    let end = shared(&mut printed[start..].chars().rev().zip(right[start..].chars().rev()));
    let [wrong, meant] = [printed, right].map(|it| &it[start..it.len() - end]);
    let (before, after) =
        (printed[..start].chars().next_back(), printed[printed.len() - end..].chars().next());
    // Digits that differ were computed, and these characters would need escapes.
    let is_computed =
        |text: &str| text.chars().all(|it| it.is_ascii_digit() || it == ' ' || it == '-');
    if is_computed(wrong) && is_computed(meant) && literal.trim_end_matches("\\n") != printed
        || meant.contains(['"', '\'', '\\', '`'])
    {
        return Vec::new();
    }
    let fits = |&(at, _): &(usize, &str)| {
        let (head, tail) = (&literal[..at], &literal[at..]);
        !wrong.is_empty()
            || !head.ends_with('\\')
                && !head.ends_with("\\n")
                && (head.chars().next_back() == before
                    || tail.trim_end_matches("\\n").chars().next() == after)
    };
    let places = literal.match_indices(wrong).filter(fits);
    places.map(|(at, _)| [&literal[..at], meant, &literal[at + wrong.len()..]].concat()).collect()
}

#[cfg(test)]
mod tests {
    use super::corrections;

    #[test]
    fn a_literal_takes_the_part_of_the_answer_that_was_not_computed() {
        assert_eq!(
            corrections("Case %d: Odd\\n", "Case 3: Odd", "Case 3: odd"),
            ["Case %d: odd\\n"]
        );
        assert_eq!(corrections("got %d\\n", "got 12", "got 12."), ["got %d.\\n"]);
        assert_eq!(corrections("없음", "없음", "없다"), ["없다"]);
        assert_eq!(corrections("1 of %d", "1 of 1", "1 of 2"), [""; 0]);
    }
}
