//! What the analyses need to know of a language.

use std::path::Path;
use std::time::Duration;

use super::habit::Found;
use super::pitfall::Pitfalls;
use crate::syntax::{Grammar, Node, Splice, Tree};

/// What opens each kind of comment, and what closes it.
pub type Comments = &'static [(&'static str, &'static str)];
pub const C_COMMENTS: Comments = &[("//", "\n"), ("/*", "*/")];

/// Finds the habits that a compiler's errors show. The flag says whether the compiler is like the
/// contest's, and is cleared if the errors show otherwise.
type ErrorReader = fn(&Tree, &str, &mut bool) -> Vec<Found>;

pub struct Language {
    pub id: &'static str,
    pub(crate) grammar: &'static Grammar,
    /// Marks the bindings in a new tree, and corrects what the parser is known to misread.
    pub(crate) annotate: fn(&mut Tree),
    pub(crate) spelling: Spelling,
    /// If not, blocks are indented and statements have no semicolon.
    pub(crate) has_braces: bool,
    /// Defines `see`, `tick` and `variant`. Each of their names starts with the prefix.
    pub(crate) runtime: &'static str,
    pub(crate) prefix: &'static str,
    /// Whether the runtime must come before the source, and not after it.
    pub(crate) is_runtime_first: bool,
    /// Whether the runtime has `see`.
    pub(crate) is_traced: bool,
    /// What a checked build of it shows, if it has one.
    pub(crate) checks: Option<Checks>,
    pub(crate) variants: Variants,
    /// What a build costs of a search's budget, where a run costs 1.
    pub(crate) build_cost: usize,
    /// The turns of a loop that a variant may take for each step of a plain simulation.
    pub(crate) fuel_per_step: u64,
    /// How much longer than usual a warm run may take, through no fault of the variant.
    pub(crate) jitter: Duration,
    /// Each narrow integer type, and the wide one.
    pub(crate) wider_types: &'static [(&'static str, &'static str)],
    /// Each call that reads a narrow integer, and the one that reads a wide one.
    pub(crate) wider_reads: &'static [(&'static str, &'static str)],
    /// What goes before the `d` of a format that takes a wide integer.
    pub(crate) wide_format: Option<&'static str>,
    /// An expression that prints the number `{}` on a line.
    pub(crate) print: &'static str,
    /// Each name that prints, and how to end a line with it. `{self}` is the object that it is called on.
    pub(crate) line_breaks: &'static [(&'static str, &'static str)],
    /// Whether single quotes make a character, and not a string.
    pub(crate) has_characters: bool,
    /// A test that the container `{}` holds something. It is empty where there is no such thing.
    pub(crate) non_empty: &'static str,
    /// The methods that add to a container or take from it, with `{}` for an item or its
    /// position, and `{self}` for the container.
    pub(crate) container_steps: &'static [&'static str],
    /// What goes before `min`, `max` and `abs`. `None` if its library lacks the first two.
    pub(crate) math_prefix: Option<&'static str>,
    /// What follows a number that needs more than 32 bits.
    pub(crate) long_suffix: &'static str,
    /// Whether it has `?:`.
    pub(crate) has_ternary: bool,
    /// Whether a function that should return a value can reach its end without one.
    pub(crate) can_omit_return: bool,
    /// Whether `==` is false for two equal strings or boxed numbers.
    pub(crate) compares_identity: bool,
    /// Whether `<` orders strings and containers.
    pub(crate) orders_objects: bool,
    /// Whether an array is no value, and so cannot be passed to a probe.
    pub(crate) has_raw_arrays: bool,
    /// Whether a container's size has no sign.
    pub(crate) has_unsigned_sizes: bool,
    /// Whether flags are usually 0 and 1.
    pub(crate) has_numeric_flags: bool,
    /// Whether the first and last clauses of a `for` may be any expression.
    pub(crate) has_free_clauses: bool,
    pub(crate) comments: Comments,
    pub(crate) pitfalls: for<'t> fn(&mut Pitfalls<'_, 't>, Node<'t>),
    /// It is given the submission's own files that the source imports.
    pub(crate) habits: fn(&Tree, &[&Path]) -> Vec<Found>,
    pub(crate) habits_in_errors: Option<ErrorReader>,
    /// The habit's id, if a compiler can be held to the contest's version of the language.
    pub(crate) newer_version_habit: Option<&'static str>,
}

pub struct Checks {
    /// The numbers that fill uninitialised memory.
    pub fill_patterns: &'static [i64],
    /// A key that is equal for two failures of the same check, if these errors name one.
    pub failed_check: fn(&str) -> Option<&str>,
}

/// How the words that edits need are written.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// False and true.
    pub booleans: [&'static str; 2],
    /// What ends a statement.
    pub terminator: &'static str,
    /// A statement that does nothing.
    pub nothing: &'static str,
    pub else_if: &'static str,
    /// A method's own object.
    pub receiver: &'static str,
}

impl Spelling {
    /// The other truth value.
    pub fn negation(&self, truth: &str) -> Option<&'static str> {
        Some(self.booleans[1 - self.booleans.iter().position(|&it| it == truth)?])
    }
}

pub const C_SPELLING: Spelling = Spelling {
    and: "&&",
    or: "||",
    not: "!",
    booleans: ["false", "true"],
    terminator: ";",
    nothing: "{}",
    else_if: "else if",
    receiver: "this",
};

/// How many edited versions of a program are run for the price of one build.
pub enum Variants {
    /// The program that this makes runs whatever source is attached to a job.
    Loaded(fn(&Tree) -> String),
    /// All are compiled into one program, and a job's attachment selects one.
    Switched {
        most: usize,
        /// Whether a global variable may have a computed initial value.
        computes_globals: bool,
        /// Changes that keep the compiler's flow analysis from refusing the program as a whole.
        leniency: fn(&Tree) -> Vec<Splice>,
    },
}

impl Language {
    pub fn has_checked_build(&self) -> bool {
        self.checks.is_some()
    }

    pub(crate) fn parse(&self, text: &str) -> Option<Tree> {
        let mut tree =
            Tree::parse(text, self.grammar, matches!(self.variants, Variants::Loaded(_)))?;
        (self.annotate)(&mut tree);
        Some(tree)
    }

    pub(crate) fn with_runtime(&self, text: &str) -> String {
        let [first, second] =
            if self.is_runtime_first { [self.runtime, text] } else { [text, self.runtime] };
        format!("{first}\n{second}\n")
    }
}
