//! Edits to what is printed. Their ingredients come from the counterexample's right output.

use super::generator::Generator;
use crate::syntax::{Node, prints};

/// What a literal may gain or lose between two tokens.
const SEPARATORS: [&str; 3] = ["", " ", "\\n"];

impl<'t> Generator<'_, 't> {
    pub(super) fn match_output(&mut self, literal: Node<'t>) {
        let (text, is_printed) = (literal.text(), literal.statement().is_some_and(prints));
        let Some(quote) = text.chars().next_back() else { return };
        let Some((opening, inside)) = text[..text.len() - quote.len_utf8()].split_once(quote)
        else {
            return;
        };
        let mut rewritten = Vec::new();
        if let Some((printed, right)) = &self.suspiciousness.difference {
            rewritten.extend(corrections(inside, printed, right));
        }
        if self.suspiciousness.differs_in_spacing && (is_printed || inside.len() <= 2) {
            let bare = inside.trim_end_matches("\\n").trim_end();
            rewritten.extend(SEPARATORS.map(|it| format!("{bare}{it}")));
        }
        for inside in rewritten {
            // A character's quotes hold just one.
            let is_character = quote == '\'' && self.source.language.has_characters;
            let quote = if is_character && inside.trim_start_matches('\\').chars().count() != 1 {
                '"'
            } else {
                quote
            };
            self.replace(0, literal, format!("{opening}{quote}{inside}{quote}"));
        }
    }

    pub(super) fn print_result(&mut self, statement: Node<'t>) {
        let call = statement.operands().next().filter(|&it| self.source.result_is_dropped(it));
        if let Some(call) = call {
            self.replace(0, call, self.source.language.print.replace("{}", call.text()));
        }
    }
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
