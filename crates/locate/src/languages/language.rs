//! What the analyses need to know of a language.

use crate::syntax::{Node, Splice, Tree};

pub struct Language {
    pub id: &'static str,
    pub(crate) grammar: fn() -> tree_sitter::Language,
    /// If not, blocks are indented and statements have no semicolon.
    pub(crate) has_braces: bool,
    /// Defines `see`, `tick` and `variant`. Each of their names starts with the prefix.
    pub(crate) runtime: &'static str,
    pub(crate) prefix: &'static str,
    /// Whether the runtime must come before the source, and not after it.
    pub(crate) is_runtime_first: bool,
    /// Whether the runtime has `see`.
    pub(crate) is_traced: bool,
    pub(crate) has_checked_build: bool,
    pub(crate) variants: Variants,
    /// What a build costs of a search's budget, where a run costs 1.
    pub(crate) build_cost: usize,
    /// The turns of a loop that a variant may take for each step of a plain simulation.
    pub(crate) fuel_per_step: u64,
    /// Each narrow integer type, and the wide one.
    pub(crate) wider_types: &'static [(&'static str, &'static str)],
    /// A test that the container `{}` holds something. It is empty where there is no such thing.
    pub(crate) non_empty: &'static str,
    /// The methods that add to a container or take from it, with `{}` for an item or its
    /// position, and `{self}` for the container.
    pub(crate) container_steps: &'static [&'static str],
    /// Whether a node may reach outside the process, other than to read input or to pause.
    pub(crate) reaches_outside: fn(Node) -> bool,
}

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
    pub(crate) fn parse(&self, text: &str) -> Option<Tree> {
        Tree::parse(text, &(self.grammar)(), matches!(self.variants, Variants::Loaded(_)))
    }

    pub(crate) fn with_runtime(&self, text: &str) -> String {
        let [first, second] =
            if self.is_runtime_first { [self.runtime, text] } else { [text, self.runtime] };
        format!("{first}\n{second}\n")
    }

    pub(crate) fn connectives(&self) -> [&'static str; 2] {
        if self.has_braces { ["&&", "||"] } else { ["and", "or"] }
    }

    pub(crate) fn terminator(&self) -> &'static str {
        if self.has_braces { ";" } else { "" }
    }
}

/// Whether the call's argument with this index is absent, or is a mode that only reads.
pub fn only_reads(call: Node, index: usize) -> bool {
    let is_reading = |mode: Node| mode.quoted().is_some_and(|it| ["r", "rb", "rt"].contains(&it));
    call.arguments().nth(index).is_none_or(is_reading)
}

/// Whether the call passes only a command that waits for a key or clears the screen.
pub fn only_pauses(call: Node) -> bool {
    let is_pause = |text: &str| ["pause", "cls"].contains(&text.to_ascii_lowercase().as_str());
    call.arguments().next().and_then(Node::quoted).is_some_and(is_pause)
}

/// The call that calls `name`, if it is called and not just mentioned.
pub fn call_of(name: Node) -> Option<Node> {
    name.lineage().take(3).find(|it| it.callee() == Some(name))
}
