//! What each language says of its own grammar, so that no analysis needs to know a node's name.

use super::kind::Kind;
use super::lexicon::Lexicon;

pub struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// Each with the names of its nodes, which have spaces between them.
    pub kinds: &'static [(Kind, &'static str)],
    pub constructs: &'static [(Construct, &'static str)],
    /// The parents and fields in which a name is a [`Kind::Label`].
    pub label_fields: &'static [(&'static str, &'static str)],
    /// If not, only a function has variables of its own.
    pub has_block_scope: bool,
    pub lexicon: &'static Lexicon,
}

/// What a node may be besides its [`Kind`]. Most of these are in only some languages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Construct {
    /// `&x`, or else `*x`.
    AddressOf,
    /// An expression that makes a new array or object each time.
    Allocation,
    /// A declared name with a pair of brackets.
    ArrayDeclarator,
    /// The brackets with which a new array gets its length.
    ArraySize,
    /// A name that introduces a variable.
    Binding,
    CaseLabel,
    /// An arm of a `switch` that has an arrow.
    CaseRule,
    Cast,
    Class,
    /// The `for` of a comprehension.
    Comprehension,
    Constructor,
    /// A call of `super` or `this`, which must come first.
    ConstructorCall,
    Delete,
    /// A test that the preprocessor makes.
    Directive,
    FunctionMacro,
    /// What is run after an exception.
    Handler,
    /// One without parameters.
    Macro,
    /// They are not parsed.
    MacroArguments,
    /// It is not parsed.
    MacroBody,
    /// The body of a class, a structure or an enumeration.
    Members,
    /// A method that must write `this.` before a field.
    MethodOfThis,
    /// A statement that lets a function assign to variables outside it.
    OuterNames,
    /// It wraps a name that is being bound.
    Pattern,
    /// A declared name with a star.
    PointerDeclarator,
    QualifiedName,
    Slice,
    /// An `else` or a label, whose statement is in no named field.
    StatementHolder,
    /// Nothing below it is evaluated where it stands, or else it must stay a constant.
    Static,
    While,
    /// It only wraps its children, and is left out of the tree.
    Wrapper,
}

impl Grammar {
    /// `field` is the node's place in its `parent`.
    pub(super) fn kind(&self, name: &str, field: &str, parent: &str) -> Kind {
        match matching(self.kinds, name).next() {
            Some(Kind::Name) if self.label_fields.contains(&(parent, field)) => Kind::Label,
            kind => kind.unwrap_or(Kind::Other),
        }
    }

    pub(super) fn constructs(&self, name: &str) -> Vec<Construct> {
        matching(self.constructs, name).collect()
    }
}

fn matching<T: Copy>(table: &[(T, &str)], name: &str) -> impl Iterator<Item = T> {
    table.iter().filter(move |row| row.1.split(' ').any(|it| it == name)).map(|row| row.0)
}
