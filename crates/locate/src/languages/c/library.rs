//! Where C and C++ meet their standard library: a name that it has taken, and a missing header.
//!
//! Some of these are certain with the contest's library, and are found from the source alone. The
//! rest are found from what a compiler says.

use std::ops::Range;

use gridwalk_judge::Fact;

use super::words::words;
use crate::languages::habit::{Effect, Found, included, is_guarded};
use crate::syntax::{Kind, Node, Splice, Tree, is_separator};

const EVERY_HEADER: &str = "bits/stdc++.h";
/// Names, and the headers through which glibc declares them.
const TAKEN: &[(&[&str], &[&str])] = &[
    (&["y0", "y1", "yn", "j0", "j1", "jn"], &["math.h", "cmath"]),
    (&["index"], &["string.h", "cstring"]),
    (&["time"], &["time.h", "ctime", "iostream"]),
];
/// Names in `std`, and headers through which GCC's library declares them.
const TAKEN_IN_STD: &[(&[&str], &[&str])] = &[
    (
        &["count", "find", "rotate", "sort", "reverse", "remove", "replace", "merge", "sample"],
        &["algorithm"],
    ),
    (
        &[
            "begin", "data", "distance", "empty", "end", "left", "max", "min", "move", "next",
            "prev", "right", "size", "swap",
        ],
        &["iostream"],
    ),
    (&["deque", "queue", "vector"], &["queue"]),
    (&["list"], &["list"]),
    (&["map"], &["map"]),
    (&["set"], &["set"]),
    (&["stack"], &["stack"]),
    (&["vector"], &["vector"]),
];
/// Headers, and those that bring them in with GCC.
const IMPLIED: &[(&[&str], &[&str])] = &[
    (&["cstdio", "cstdlib", "string", "utility"], &["iostream", "string"]),
    (&["deque", "vector"], &["queue"]),
    (&["deque"], &["stack"]),
    (&["tuple"], &["map"]),
];
/// Visual Studio's compiler is known by its codes, since its words follow its own language.
const CLASH_SIGNS: &[&str] = &["as different kind", "is ambiguous", "C2365", "C2872"];
const UNDECLARED_SIGNS: &[&str] = &[
    "not declared",
    "undeclared",
    "not been declared",
    "does not name a",
    "is not a member",
    "no member named",
    "no template named",
    "unknown type name",
    "C2039",
    "C2065",
    "C3861",
];

/// A header's name in C++ and in C, and its names. `(` or `<` must follow a name that ends so.
type Header = (&'static str, &'static str, &'static str);

/// No header in [`LEAN`] brings these in with GCC, as they do with Visual Studio's and Apple's.
const NEVER_IMPLIED: &[Header] = &[
    ("cstring", "string.h", "memset( memcpy( strlen( strcmp( strcpy("),
    ("climits", "limits.h", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"),
    ("cmath", "math.h", "sqrt( pow("),
];
const LEAN: &[&str] = &[
    "algorithm",
    "cstdio",
    "cstdlib",
    "deque",
    "iostream",
    "list",
    "map",
    "queue",
    "set",
    "stack",
    "stdio.h",
    "stdlib.h",
    "string",
    "tuple",
    "utility",
    "vector",
];
const OTHERS: &[Header] = &[
    ("algorithm", "", "sort( reverse( find( min( max( fill( min_element( max_element("),
    ("cstdio", "stdio.h", "scanf( printf( puts( getchar( EOF NULL"),
    ("cstdlib", "stdlib.h", "abs( exit( malloc( calloc( atoi("),
    ("", "stdbool.h", "bool true false"),
    ("iostream", "", "cin cout endl"),
    ("string", "", "string"),
    ("utility", "", "pair<"),
    ("tuple", "", "tuple< tie("),
    ("vector", "", "vector<"),
    ("deque", "", "deque<"),
    ("list", "", "list<"),
    ("queue", "", "queue< priority_queue<"),
    ("stack", "", "stack<"),
    ("map", "", "map<"),
    ("set", "", "set<"),
    ("unordered_map", "", "unordered_map<"),
    ("unordered_set", "", "unordered_set<"),
];

pub struct Library<'t> {
    tree: &'t Tree,
    is_cpp: bool,
    includes: Vec<&'t str>,
}

impl<'t> Library<'t> {
    pub fn new(tree: &'t Tree, is_cpp: bool) -> Self {
        Self { tree, is_cpp, includes: tree.nodes().filter_map(included).collect() }
    }

    pub fn certain_habits(&self) -> Vec<Found> {
        let is_taken = |name: &str| self.has(TAKEN, name);
        let is_lean = |it: &&str| {
            LEAN.contains(it) || NEVER_IMPLIED[..2].iter().any(|own| [own.0, own.1].contains(it))
        };
        let headers =
            if self.is_cpp && self.includes.iter().all(is_lean) { NEVER_IMPLIED } else { &[] };
        self.clashes(is_taken).into_iter().chain(self.missing(headers, |_| true)).collect()
    }

    /// Another compiler's complaint counts against the source only if GCC is known to share it.
    pub fn reported_habits(&self, errors: &str, is_from_gcc: bool) -> Vec<Found> {
        let is_blamed = |signs: &[&str], name: &str| {
            // After a semicolon, GCC suggests another name.
            let mut messages = errors.lines().filter_map(|line| Some(line.split_once("error")?.1));
            messages.any(|message| {
                let subject = message.split(';').next().unwrap_or_default();
                signs.iter().any(|it| message.contains(it))
                    && subject.split(is_separator).any(|it| it == name)
            })
        };
        let mut habits = self.clashes(|name| is_blamed(CLASH_SIGNS, name));
        habits.extend(
            self.missing(&[NEVER_IMPLIED, OTHERS].concat(), |name| {
                is_blamed(UNDECLARED_SIGNS, name)
            }),
        );
        for habit in habits.iter_mut().filter(|_| !is_from_gcc) {
            let name =
                self.tree.text[habit.position..].split(is_separator).next().unwrap_or_default();
            let is_shared = match habit.header {
                Some(header) => !self.has(IMPLIED, header),
                None => self.has(TAKEN, name) || self.has(TAKEN_IN_STD, name),
            };
            habit.effect = if is_shared { habit.effect } else { Effect::OnlyHere };
        }
        habits
    }

    /// Whether the source includes a header that the `table` gives for `item`.
    fn has(&self, table: &[(&[&str], &[&str])], item: &str) -> bool {
        table.iter().any(|(items, headers)| items.contains(&item) && self.includes_any(headers))
    }

    fn includes_any(&self, headers: &[&str]) -> bool {
        self.includes.iter().any(|it| *it == EVERY_HEADER || headers.contains(it))
    }

    /// Whether the source has a function or a macro of that name.
    fn defines(&self, name: &str) -> bool {
        let is_definition =
            |it: Node| it.grammar() == "function_declarator" || it.grammar().starts_with("preproc");
        self.tree.all(Kind::Name).any(|it| {
            it.text() == name && it.field() != "condition" && it.parent().is_some_and(is_definition)
        })
    }

    fn clashes(&self, is_taken: impl Fn(&str) -> bool) -> Vec<Found> {
        let declarations = self.tree.node(0).children().filter(|it| it.is(Kind::Declaration));
        let declarators =
            declarations.flat_map(Node::children).filter(|it| it.field() == "declarator");
        let globals = declarators.filter_map(|it| it.subtree().find(|it| it.is(Kind::Name)));
        let clash = |global: Node| {
            let (name, text) = (global.text(), &self.tree.text);
            let is_own = |(span, word): &(Range<usize>, &str)| {
                let (before, after) = (&text[..span.start], text[span.end..].trim_start());
                *word == name && !before.ends_with("std::") && !after.starts_with('(')
            };
            let renamed =
                words(self.tree).into_iter().filter(is_own).map(|it| Splice::at(it.0.end, "_"));
            Found::new(
                global,
                Effect::Refused,
                Fact::new("habit-taken-name").with("name", name.to_owned()),
            )
            .undone_by(renamed)
        };
        globals.filter(|it| is_taken(it.text()) && !self.defines(it.text())).map(clash).collect()
    }

    fn missing(&self, headers: &[Header], is_undeclared: impl Fn(&str) -> bool) -> Vec<Found> {
        let habit = |&(cpp, c, names): &Header| {
            let header = Some(if self.is_cpp { cpp } else { c })
                .filter(|it| !it.is_empty() && !self.includes_any(&[cpp, c]))?;
            let is_use = |node: &Node| {
                let next = self.tree.text[node.span().end..].trim_start();
                let fits = |it: &str| {
                    it.strip_prefix(node.text()).is_some_and(|sign| {
                        matches!(sign, "" | "(" | "<") && next.starts_with(sign)
                    })
                };
                !node.is(Kind::Label)
                    && !node.text().is_empty()
                    && names.split(' ').any(fits)
                    && !is_guarded(*node)
                    && is_undeclared(node.text())
                    && !self.defines(node.text())
            };
            let node = self.tree.nodes().find(is_use)?;
            let fact = Fact::new("habit-missing-header")
                .with("name", node.text().to_owned())
                .with("header", header.to_owned());
            Some(Found { header: Some(header), ..Found::new(node, Effect::Refused, fact) })
        };
        headers.iter().filter_map(habit).collect()
    }
}
