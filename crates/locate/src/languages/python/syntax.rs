//! Python's grammar, in the terms that the analyses use.

use super::lexicon::LEXICON;
use crate::syntax::{Construct, Grammar, Kind, Node, Tree};

#[rustfmt::skip]
pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    kinds: &[
        (Kind::Function, "function_definition lambda"),
        (Kind::Block, "block"),
        (Kind::If, "if_statement elif_clause"),
        (Kind::Loop, "for_statement while_statement"),
        (Kind::Switch, "match_statement"),
        (Kind::Statement, "expression_statement delete_statement"),
        (Kind::Jump, "return_statement break_statement continue_statement"),
        (Kind::Assignment, "assignment augmented_assignment"),
        (Kind::Binary, "binary_operator boolean_operator comparison_operator"),
        (Kind::Unary, "unary_operator not_operator"),
        (Kind::Ternary, "conditional_expression"),
        (Kind::Call, "call"),
        (Kind::Arguments, "argument_list"),
        (Kind::Index, "subscript"),
        (Kind::Member, "attribute"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "tuple list expression_list pattern_list tuple_pattern list_pattern"),
        (Kind::Name, "identifier"),
        (Kind::Number, "integer float"),
        (Kind::Text, "string concatenated_string"),
        (Kind::Boolean, "true false"),
    ],
    constructs: &[
        (Construct::Comprehension, "for_in_clause"),
        (Construct::Delete, "delete_statement"),
        (Construct::Handler, "except_clause"),
        (Construct::OuterNames, "global_statement nonlocal_statement"),
        (Construct::Slice, "slice"),
        (Construct::StatementHolder, "else_clause"),
        (Construct::Static, "case_pattern decorator parameters lambda_parameters type \
            global_statement nonlocal_statement import_statement import_from_statement"),
        (Construct::While, "while_statement"),
    ],
    label_fields: &[("attribute", "attribute"), ("keyword_argument", "name")],
    has_block_scope: false,
    lexicon: &LEXICON,
};

pub fn annotate(tree: &mut Tree) {
    tree.mark_bindings(binds);
}

fn binds(_name: Node, parent: Node, field: &str) -> bool {
    // Every plain assignment binds its name.
    matches!(
        (parent.grammar(), field),
        ("parameters", _)
            | ("default_parameter", "name")
            | ("assignment" | "for_statement" | "for_in_clause", "left")
    )
}
