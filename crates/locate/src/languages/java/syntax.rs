//! Java's grammar, in the terms that the analyses use.

use super::lexicon::LEXICON;
use crate::syntax::{Construct, Grammar, Kind, Node, Tree};

#[rustfmt::skip]
pub const GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    kinds: &[
        (Kind::Function, "method_declaration constructor_declaration lambda_expression"),
        (Kind::Block, "block constructor_body"),
        (Kind::Case, "switch_block_statement_group"),
        (Kind::If, "if_statement"),
        (Kind::Loop, "for_statement while_statement do_statement enhanced_for_statement"),
        (Kind::Switch, "switch_expression"),
        (Kind::Statement, "expression_statement"),
        (Kind::Jump, "return_statement break_statement continue_statement"),
        (Kind::Declaration, "local_variable_declaration field_declaration"),
        (Kind::Assignment, "assignment_expression"),
        (Kind::Update, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Ternary, "ternary_expression"),
        (Kind::Call, "method_invocation object_creation_expression"),
        (Kind::Arguments, "argument_list"),
        (Kind::Index, "array_access"),
        (Kind::Member, "field_access"),
        (Kind::Parentheses, "parenthesized_expression"),
        (Kind::List, "array_initializer"),
        (Kind::Name, "identifier"),
        (Kind::Number, "decimal_integer_literal decimal_floating_point_literal"),
        (Kind::Text, "string_literal character_literal"),
        (Kind::Boolean, "true false"),
    ],
    constructs: &[
        (Construct::Allocation, "array_creation_expression"),
        (Construct::ArraySize, "dimensions_expr"),
        (Construct::CaseLabel, "switch_label"),
        (Construct::CaseRule, "switch_rule"),
        (Construct::Cast, "cast_expression"),
        (Construct::Class, "class_declaration"),
        (Construct::Constructor, "constructor_declaration"),
        (Construct::ConstructorCall, "explicit_constructor_invocation"),
        (Construct::Members, "class_body enum_body"),
        (Construct::StatementHolder, "labeled_statement"),
        (Construct::Static, "switch_label enum_constant annotation formal_parameters \
            import_declaration method_reference array_type"),
        (Construct::While, "while_statement"),
    ],
    label_fields: &[("field_access", "field"), ("method_invocation", "name")],
    has_block_scope: true,
    lexicon: &LEXICON,
};

pub fn annotate(tree: &mut Tree) {
    tree.mark_bindings(binds);
}

fn binds(_name: Node, parent: Node, field: &str) -> bool {
    matches!(
        (parent.grammar(), field),
        ("formal_parameters", _)
            | ("variable_declarator" | "formal_parameter" | "enhanced_for_statement", "name")
    )
}
