//! Habits from Visual Studio and from Windows, in C and C++.

use std::ops::Range;

use gridwalk_judge::Fact;

use super::words::words;
use crate::languages::habit::{Effect, Found, blanked, included, is_guarded};
use crate::syntax::{Kind, Node, Splice, Tree, is_separator};

const PRECOMPILED_HEADERS: &[&str] = &["pch.h", "stdafx.h"];
const WINDOWS_HEADERS: &[&str] = &["conio.h", "windows.h", "tchar.h", "crtdbg.h"];
/// Each with the index of its format, if it is followed by the sizes of its buffers.
const SECURE_FUNCTIONS: &[(&str, Option<usize>)] = &[
    ("scanf_s", Some(0)),
    ("sscanf_s", Some(1)),
    ("fscanf_s", Some(1)),
    ("gets_s", None),
    ("printf_s", None),
    ("fprintf_s", None),
];
/// Each name that goes with `long`, and the one that goes with `long long`.
const WIDER_NAMES: &[(&str, &str)] = &[
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("stol", "stoll"),
    ("strtol", "strtoll"),
];

pub fn habits(tree: &Tree, is_cpp: bool) -> Vec<Found> {
    let habit =
        |node| header(node).or_else(|| void_main(node, is_cpp)).or_else(|| windows_main(node));
    let mut habits: Vec<Found> =
        tree.nodes().filter(|&it| !is_guarded(it)).filter_map(habit).collect();
    habits.extend(
        SECURE_FUNCTIONS.iter().filter_map(|&(name, format)| secure_calls(tree, name, format)),
    );
    habits.extend(narrow_long(tree));
    habits
}

fn header(node: Node) -> Option<Found> {
    let name = included(node)?;
    let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
    let (effect, fact) = match is_among(PRECOMPILED_HEADERS) {
        true => (Effect::Lacking, Fact::new("habit-precompiled-header")),
        false => is_among(WINDOWS_HEADERS)
            .then(|| (Effect::Refused, Fact::new("habit-windows-header")))?,
    };
    Some(Found::new(node, effect, fact.with("name", name.to_owned())).undone_by([blanked(
        node.tree,
        node.span(),
        "",
    )]))
}

/// C++ refuses it. In C it leaves any exit status at all.
fn void_main(function: Node, is_cpp: bool) -> Option<Found> {
    let is_main = function.is(Kind::Function) && function.function_name()?.text() == "main";
    let void = function.child("type").filter(|it| is_main && it.text() == "void")?;
    let is_bare_return =
        |it: &Node| it.key() == "return;" && it.enclosing(Kind::Function) == Some(function);
    let returns =
        function.subtree().filter(is_bare_return).map(|it| Splice::at(it.span().end - 1, " 0"));
    let effect = if is_cpp { Effect::Refused } else { Effect::FailsAtRandom };
    let found = Found::new(void, effect, Fact::new("habit-void-main"));
    Some(found.undone_by(returns.chain([Splice::new(void.span(), "int")])))
}

fn windows_main(function: Node) -> Option<Found> {
    let name = function
        .function_name()
        .filter(|it| function.is(Kind::Function) && ["_tmain", "wmain"].contains(&it.text()))?;
    let found = Found::new(
        name,
        Effect::Refused,
        Fact::new("habit-windows-main").with("name", name.text().to_owned()),
    );
    Some(found.undone_by([blanked(function.tree, function.child("declarator")?.span(), "main()")]))
}

/// All the calls of one function are one habit.
fn secure_calls(tree: &Tree, name: &str, format: Option<usize>) -> Option<Found> {
    let is_defined =
        |it: Node| it.text() == name && (it.field() == "name" || it.field() == "declarator");
    let is_call =
        |it: &Node| it.callee().is_some_and(|callee| callee.text() == name) && !is_guarded(*it);
    let calls: Vec<Node> = tree.all(Kind::Call).filter(is_call).collect();
    let first = calls.first().filter(|_| !tree.nodes().any(is_defined))?;
    let standard = if name == "gets_s" { "scanf" } else { name.trim_end_matches("_s") };
    let replacement = |&call: &Node| {
        Some(match (name, call.arguments().next()) {
            ("gets_s", Some(buffer)) => {
                blanked(tree, call.span(), &format!(r#"scanf(" %[^\n]", {})"#, buffer.key()))
            }
            _ => Splice::new(call.callee()?.span(), standard),
        })
    };
    let sizes =
        calls.iter().flat_map(|&call| format.map(|it| without_sizes(call, it)).unwrap_or_default());
    let fact = Fact::new("habit-secure-function")
        .with("name", name.to_owned())
        .with("standard", standard.to_owned());
    Some(
        Found::new(*first, Effect::Refused, fact)
            .undone_by(calls.iter().filter_map(replacement).chain(sizes)),
    )
}

fn without_sizes(call: Node, format: usize) -> Vec<Splice> {
    let arguments: Vec<Node> = call.arguments().skip(format).collect();
    let format = arguments.first().and_then(|it| it.quoted()).unwrap_or_default().replace("%%", "");
    let conversions: Vec<&str> =
        format.split('%').skip(1).filter(|it| !it.starts_with('*')).collect();
    let (mut splices, mut next) = (Vec::new(), 1);
    for (conversion, left) in conversions.iter().zip((0..conversions.len()).rev()) {
        let has_buffer =
            conversion.trim_start_matches(char::is_numeric).starts_with(['s', 'c', '[']);
        // Many people leave the size out.
        if has_buffer && next + 1 + left < arguments.len() {
            splices.push(blanked(
                call.tree,
                arguments[next].span().end..arguments[next + 1].span().end,
                "",
            ));
            next += 1;
        }
        next += 1;
    }
    splices
}

fn narrow_long(tree: &Tree) -> Option<Found> {
    let words = words(tree);
    let is_alone = |(span, word): &&(Range<usize>, &str)| {
        let before =
            tree.text[..span.start].trim_end_matches([' ', '\t']).rsplit(is_separator).next();
        let after =
            tree.text[span.end..].trim_start_matches([' ', '\t']).split(is_separator).next();
        *word == "long" && ![before, after].iter().any(|it| matches!(it, Some("long" | "double")))
    };
    let longs: Vec<usize> = words.iter().filter(is_alone).map(|it| it.0.start).collect();
    let position = *longs.first()?;
    let mut splices: Vec<Splice> = longs.iter().map(|&it| Splice::at(it, "long ")).collect();
    for (span, word) in &words {
        let is_literal = word.strip_suffix(['l', 'L']).is_some_and(|it| it.parse::<u64>().is_ok());
        splices.extend(is_literal.then(|| Splice::at(span.end, &word[word.len() - 1..])));
        splices.extend(
            WIDER_NAMES.iter().find(|it| it.0 == *word).map(|it| Splice::new(span.clone(), it.1)),
        );
    }
    for literal in tree.all(Kind::Text) {
        for (start, _) in literal.text().match_indices('%') {
            let rest = literal.text()[start + 1..]
                .trim_start_matches(|it: char| it.is_ascii_digit() || it == '-');
            let is_long = ["ld", "li", "lu"].iter().any(|it| rest.starts_with(it));
            splices.extend(is_long.then(|| Splice::at(literal.span().end - rest.len(), "l")));
        }
    }
    let found = Found::new(tree.node(0), Effect::NarrowLong, Fact::new("habit-long"));
    Some(Found { position, ..found.undone_by(splices) })
}
