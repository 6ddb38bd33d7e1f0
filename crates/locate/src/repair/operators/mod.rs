//! The small edits that undo the slips which people make. They are built from the program's own
//! parts.

mod analogy;
mod board;
mod condition;
mod container;
mod cycle;
mod declaration;
mod expression;
mod generator;
mod ingredient;
mod insertion;
mod loops;
mod name;
mod nesting;
mod output;
mod pitfall;
mod ranking;
mod repetition;
mod sentinel;
mod statement;
mod table;
mod template;
#[cfg(test)]
mod tests;
mod token;
mod usage;
mod vocabulary;
mod width;

pub use generator::Suspiciousness;
pub use ranking::{edit_counts, edits, mutants};
pub use table::{OPERATORS, Operator};
