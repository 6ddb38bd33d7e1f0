//! Rust's grammar, in the terms that the analyses use.

use super::lexicon::LEXICON;
use crate::syntax::{Construct, Grammar, Kind, Node, Tree};

#[rustfmt::skip]
pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_rust::LANGUAGE.into(),
    kinds: &[
        (Kind::Function, "function_item closure_expression"),
        (Kind::Block, "block"),
        (Kind::If, "if_expression"),
        (Kind::Loop, "for_expression while_expression loop_expression"),
        (Kind::Switch, "match_expression"),
        (Kind::Statement, "expression_statement"),
        (Kind::Declaration, "field_declaration let_declaration const_item static_item"),
        (Kind::Assignment, "assignment_expression compound_assignment_expr"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Call, "call_expression macro_invocation"),
        (Kind::Arguments, "arguments"),
        (Kind::Index, "index_expression"),
        (Kind::Member, "field_expression"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "tuple_pattern tuple_expression array_expression"),
        (Kind::Label, "field_identifier"),
        (Kind::Name, "identifier"),
        (Kind::Number, "integer_literal"),
        (Kind::Text, "string_literal char_literal raw_string_literal"),
        (Kind::Boolean, "boolean_literal"),
    ],
    constructs: &[
        (Construct::MacroArguments, "token_tree"),
        (Construct::Members, "field_declaration_list"),
        (Construct::Pattern, "mut_pattern reference_pattern"),
        (Construct::StatementHolder, "else_clause"),
        (Construct::Static, "match_pattern parameters array_type"),
    ],
    label_fields: &[],
    has_block_scope: true,
    lexicon: &LEXICON,
};

pub fn annotate(tree: &mut Tree) {
    tree.mark_bindings(binds);
}

fn binds(_name: Node, parent: Node, field: &str) -> bool {
    matches!(
        (parent.grammar(), field),
        ("parameters", _)
            | ("const_item" | "static_item", "name")
            | ("let_declaration" | "for_expression" | "parameter", "pattern")
    )
}
