//! The grammars of C and C++, in the terms that the analyses use.

use super::lexicon::LEXICON;
use crate::syntax::{Construct, Grammar, Kind, Node, Tree};

pub const C: Grammar = Grammar { parser: || tree_sitter_c::LANGUAGE.into(), ..CPP };

#[rustfmt::skip]
pub const CPP: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    kinds: &[
        (Kind::Function, "function_definition lambda_expression"),
        (Kind::Block, "compound_statement"),
        (Kind::Case, "case_statement"),
        (Kind::If, "if_statement"),
        (Kind::Loop, "for_statement while_statement do_statement for_range_loop"),
        (Kind::Switch, "switch_statement"),
        (Kind::Statement, "expression_statement"),
        (Kind::Jump, "return_statement break_statement continue_statement"),
        (Kind::Declaration, "declaration field_declaration"),
        (Kind::Assignment, "assignment_expression"),
        (Kind::Update, "update_expression"),
        (Kind::Binary, "binary_expression"),
        (Kind::Unary, "unary_expression"),
        (Kind::Ternary, "conditional_expression"),
        (Kind::Call, "call_expression new_expression"),
        (Kind::Arguments, "argument_list"),
        (Kind::Index, "subscript_expression"),
        (Kind::Member, "field_expression"),
        (Kind::Parentheses, "parenthesized_expression condition_clause"),
        (Kind::List, "initializer_list structured_binding_declarator"),
        (Kind::Label, "field_identifier"),
        (Kind::Name, "identifier"),
        (Kind::Number, "number_literal"),
        (Kind::Text, "string_literal char_literal concatenated_string raw_string_literal"),
        (Kind::Boolean, "true false"),
    ],
    constructs: &[
        (Construct::AddressOf, "pointer_expression"),
        (Construct::ArrayDeclarator, "array_declarator"),
        (Construct::Cast, "cast_expression"),
        (Construct::Directive, "preproc_if preproc_elif"),
        (Construct::FunctionMacro, "preproc_function_def"),
        (Construct::Macro, "preproc_def"),
        (Construct::MacroBody, "preproc_arg"),
        (Construct::Members, "field_declaration_list"),
        (Construct::Pattern, "reference_declarator"),
        (Construct::PointerDeclarator, "pointer_declarator"),
        (Construct::QualifiedName, "qualified_identifier"),
        (Construct::StatementHolder, "else_clause labeled_statement"),
        (Construct::Static, "sizeof_expression template_argument_list enumerator \
            parameter_list lambda_capture_specifier using_declaration preproc_def \
            preproc_function_def static_assert_declaration"),
        (Construct::While, "while_statement"),
        (Construct::Wrapper, "subscript_argument_list"),
    ],
    label_fields: &[],
    has_block_scope: true,
    lexicon: &LEXICON,
};

pub fn annotate(tree: &mut Tree) {
    mend_macro_loops(tree);
    tree.mark_bindings(binds);
}

fn binds(name: Node, parent: Node, field: &str) -> bool {
    let is_number = |it: Node| {
        it.text().trim().starts_with(|it: char| it.is_ascii_digit() || "-('".contains(it))
    };
    match (parent.grammar(), field) {
        // `vector<int> v(n);` reads like the declaration of a function.
        ("function_declarator", "declarator") => name.enclosing(Kind::Block).is_some(),
        ("preproc_def", "name") => parent.child("value").is_some_and(is_number),
        _ => field == "declarator" && !is_in_prototype(name),
    }
}

/// The parameters of a function that is only declared are in scope nowhere.
fn is_in_prototype(name: Node) -> bool {
    let mut above = name.lineage().skip_while(|it| it.grammar() != "parameter_list");
    above
        .find(|it| it.is(Kind::Function) || it.is(Kind::Declaration))
        .is_some_and(|it| it.is(Kind::Declaration))
}

/// A loop that is a macro, as in `rep(i, n) {…}`, parses as a nested function, or as a call that
/// lacks its semicolon and is followed by a statement.
fn mend_macro_loops(tree: &mut Tree) {
    for id in (0..tree.nodes().count()).rev() {
        let node = tree.node(id);
        let Some(block) = node.parent().filter(|it| it.is(Kind::Block)) else { continue };
        let lacks_semicolon = node.children().any(|it| it.grammar() == ";" && it.span().is_empty());
        let body =
            block.operands().find(|it| it.id > id).filter(|_| lacks_semicolon).map(|it| it.id);
        if body.is_some() || node.is(Kind::Function) {
            tree.make_loop(id, body);
        }
    }
}
