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

impl Kind {
    /// `field` is the node's place in its parent, whose own name in the grammar is `parent`.
    #[rustfmt::skip]
    pub(super) fn of(grammar: &str, field: &str, parent: &str) -> Self {
        match grammar {
            "function_definition" | "method_declaration" | "constructor_declaration"
            | "function_declaration" | "function_expression" | "arrow_function" | "lambda"
            | "method_definition" | "lambda_expression" | "function_item" | "closure_expression"
                => Self::Function,
            "block" | "compound_statement" | "statement_block" | "constructor_body" => Self::Block,
            "case_statement" | "switch_case" | "switch_default" | "switch_block_statement_group"
                => Self::Case,
            "if_statement" | "elif_clause" | "if_expression" => Self::If,
            "for_statement" | "while_statement" | "do_statement" | "for_range_loop"
            | "enhanced_for_statement" | "for_in_statement" | "for_expression"
            | "while_expression" | "loop_expression" => Self::Loop,
            "switch_statement" | "switch_expression" | "match_statement" | "match_expression"
                => Self::Switch,
            "expression_statement" | "delete_statement" => Self::Statement,
            "return_statement" | "break_statement" | "continue_statement" => Self::Jump,
            "declaration" | "local_variable_declaration" | "field_declaration"
            | "lexical_declaration" | "variable_declaration" | "let_declaration" | "const_item"
            | "static_item" => Self::Declaration,
            "assignment" | "augmented_assignment" | "assignment_expression"
            | "augmented_assignment_expression" | "compound_assignment_expr" => Self::Assignment,
            "update_expression" => Self::Update,
            "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator"
                => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "conditional_expression" | "ternary_expression" => Self::Ternary,
            "call" | "call_expression" | "method_invocation" | "object_creation_expression"
            | "new_expression" | "macro_invocation" => Self::Call,
            "argument_list" | "arguments" => Self::Arguments,
            "subscript" | "subscript_expression" | "array_access" | "index_expression"
                => Self::Index,
            "attribute" | "field_expression" | "field_access" | "member_expression" => Self::Member,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "tuple" | "list" | "expression_list" | "pattern_list" | "tuple_pattern" | "list_pattern"
            | "initializer_list" | "array_initializer" | "array" | "array_pattern"
            | "tuple_expression" | "array_expression" | "structured_binding_declarator"
            | "object_pattern" => Self::List,
            "field_identifier" | "property_identifier" => Self::Label,
            "identifier" if matches!((parent, field),
                (_, "attribute" | "field") | ("method_invocation" | "keyword_argument", "name"))
                => Self::Label,
            "identifier" | "shorthand_property_identifier_pattern" => Self::Name,
            "integer" | "float" | "number" | "number_literal" | "decimal_integer_literal"
            | "decimal_floating_point_literal" | "integer_literal" => Self::Number,
            "string" | "string_literal" | "char_literal" | "character_literal" | "template_string"
            | "concatenated_string" | "raw_string_literal" | "regex" => Self::Text,
            "true" | "false" | "boolean_literal" => Self::Boolean,
            _ => Self::Other,
        }
    }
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
