//! One kind of syntax tree for every language, so that each analysis is written once.

mod change;
mod effects;
mod grammar;
mod kind;
mod layout;
mod lexicon;
mod roles;
mod scope;
mod splice;
mod tree;
mod types;
mod typing;

pub use change::{Change, Gap};
pub use effects::{calls, is_frozen, is_recursive, prints, reads};
pub use grammar::{Construct, Grammar};
pub use kind::{Kind, is_separator, words};
pub use lexicon::Lexicon;
pub use scope::{Scopes, Variable};
pub use splice::{Splice, spliced, unspliced};
pub use tree::{Node, NodeId, Tree};
pub use types::Type;
