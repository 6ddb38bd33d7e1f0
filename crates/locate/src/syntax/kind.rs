//! What the grammars' nodes have in common.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    Block,
    /// One arm of a `switch`, which holds statements as a block does.
    Case,
    If,
    Loop,
    Switch,
    /// An expression that stands as a statement.
    Statement,
    /// `break`, `continue` or `return`.
    Jump,
    Declaration,
    Assignment,
    /// `++` or `--`.
    Update,
    Binary,
    Unary,
    Ternary,
    Call,
    Arguments,
    Index,
    Member,
    Parentheses,
    /// A tuple, an array's elements, or a pattern that unpacks one.
    List,
    Name,
    /// The name of a field or a method.
    Label,
    Number,
    /// A string or a character.
    Text,
    Boolean,
    /// A keyword or a sign.
    Token,
    Other,
}

/// Whether it cannot be part of a name.
pub fn is_separator(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// The names in a piece of code, without those of fields and methods.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces =
        text.split(|it: char| !it.is_alphanumeric() && !matches!(it, '_' | '.' | '\'' | '"'));
    pieces
        .filter_map(|piece| piece.split('.').next())
        .filter(|word| word.starts_with(|it: char| it.is_alphabetic() || it == '_'))
}
