//! JavaScript's grammar, in the terms that the analyses use.

use super::lexicon::LEXICON;
use crate::syntax::{Construct, Grammar, Kind, Node, Tree};

#[rustfmt::skip]
pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_javascript::LANGUAGE.into(),
    kinds: &[
        (Kind::Function, "function_declaration function_expression arrow_function \
            method_definition"),
        (Kind::Block, "statement_block"),
        (Kind::Case, "switch_case switch_default"),
        (Kind::If, "if_statement"),
        (Kind::Loop, "for_statement while_statement do_statement for_in_statement"),
        (Kind::Switch, "switch_statement"),
        (Kind::Statement, "expression_statement"),
        (Kind::Jump, "return_statement break_statement continue_statement"),
        (Kind::Declaration, "lexical_declaration variable_declaration"),
        (Kind::Assignment, "assignment_expression augmented_assignment_expression"),
        (Kind::Update, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Ternary, "ternary_expression"),
        (Kind::Call, "call_expression new_expression"),
        (Kind::Arguments, "arguments"),
        (Kind::Index, "subscript_expression"),
        (Kind::Member, "member_expression"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "array array_pattern object_pattern"),
        (Kind::Label, "property_identifier"),
        (Kind::Name, "identifier shorthand_property_identifier_pattern"),
        (Kind::Number, "number"),
        (Kind::Text, "string template_string regex"),
        (Kind::Boolean, "true false"),
    ],
    constructs: &[
        (Construct::Allocation, "array object"),
        (Construct::Class, "class_declaration"),
        (Construct::Members, "class_body"),
        (Construct::MethodOfThis, "method_definition"),
        (Construct::StatementHolder, "else_clause labeled_statement"),
        (Construct::Static, "decorator formal_parameters import_statement using_declaration"),
        (Construct::While, "while_statement"),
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
        (_, "parameter")
            | ("formal_parameters", _)
            | ("variable_declarator", "name")
            | ("for_in_statement", "left")
    )
}
