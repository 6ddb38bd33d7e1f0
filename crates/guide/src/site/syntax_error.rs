//! A plain sentence for each common syntax error, which a runtime words only in terse English.

use gridwalk_render::report::Entry;
use gridwalk_render::report::diagnostics::Diagnostic;
use gridwalk_render::say;

/// Each message, with the phrases by which Python and the browsers say it. The first that fits is taken.
const PHRASES: [(&str, &[&str]); 13] = [
    ("site-syntax-colon", &["expected ':'"]),
    ("site-syntax-needs-indent", &["expected an indented block"]),
    ("site-syntax-tabs", &["inconsistent use of tabs"]),
    ("site-syntax-indent", &["unexpected indent", "unindent does not match"]),
    ("site-syntax-unclosed", &["was never closed"]),
    ("site-syntax-ends-early", &["Unexpected end of", "missing } after", "missing } in"]),
    (
        "site-syntax-bracket",
        &[
            "unmatched '",
            "does not match opening",
            "missing ) ",
            "missing ] ",
            "Unexpected token ')'",
            "Unexpected token ']'",
            "Unexpected token '}'",
        ],
    ),
    ("site-syntax-quote", &["unterminated", "unescaped line break"]),
    (
        "site-syntax-character",
        &["invalid character", "invalid non-printable", "illegal character", "Invalid character"],
    ),
    ("site-syntax-quote-or-character", &["Invalid or unexpected token"]),
    ("site-syntax-equals", &["Maybe you meant '=='"]),
    ("site-syntax-print", &["Missing parentheses in call to 'print'"]),
    ("site-syntax-declared", &["already been declared", "redeclaration of", "Cannot declare a"]),
];

/// Rewords the mark of the entry's syntax error, if it has one. Returns the sentence for the report.
pub fn explain(entry: &Entry, marks: &mut [Diagnostic]) -> Option<String> {
    let said = entry.compiler_errors()?.lines().rfind(|line| line.contains("Error:"))?;
    let known = PHRASES.iter().find(|(_, phrases)| phrases.iter().any(|it| said.contains(it)));
    let sentence = say!(known.map_or("site-syntax-other", |it| it.0));
    let Some(mark) = marks.iter_mut().find(|mark| said.contains(&mark.text)) else {
        return Some(sentence);
    };
    mark.text.clone_from(&sentence);
    Some(say!("site-on-line", line = mark.line, text = sentence))
}
