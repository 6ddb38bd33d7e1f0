//! Java.

mod crashes;
mod habits;
mod lexicon;
mod pitfalls;
mod syntax;

use std::time::Duration;

pub use self::crashes::CRASHES;
use super::language::{C_COMMENTS, C_SPELLING, Language, Variants};
use crate::syntax::{Node, Splice, Tree};

pub const JAVA: Language = Language {
    id: "java",
    grammar: &syntax::GRAMMAR,
    annotate: syntax::annotate,
    spelling: C_SPELLING,
    has_braces: true,
    runtime: include_str!("Gw.java"),
    prefix: "Gw.",
    is_runtime_first: false,
    is_traced: true,
    checks: None,
    // A method may have no more than 64 KB of code.
    variants: Variants::Switched { most: 900, computes_globals: true, leniency },
    build_cost: 500,
    fuel_per_step: 500,
    jitter: Duration::from_millis(150),
    wider_types: &[("int", "long"), ("short", "int")],
    wider_reads: &[("Integer.parseInt", "Long.parseLong"), ("nextInt", "nextLong")],
    wide_format: None,
    print: "System.out.println({})",
    line_breaks: &[
        ("print", "{self}.println()"),
        ("printf", "{self}.println()"),
        ("append", "{self}.append('\\n')"),
        ("write", "{self}.write(\"\\n\")"),
    ],
    has_characters: true,
    non_empty: "!{}.isEmpty()",
    container_steps: &["clear()", "poll()", "pollLast()", "remove(0)", "add({})", "remove({})"],
    math_prefix: Some("Math."),
    long_suffix: "L",
    has_ternary: true,
    can_omit_return: false,
    compares_identity: true,
    orders_objects: false,
    has_raw_arrays: false,
    has_unsigned_sizes: false,
    has_numeric_flags: false,
    has_free_clauses: false,
    comments: C_COMMENTS,
    pitfalls: pitfalls::find,
    habits: habits::find,
    habits_in_errors: None,
    newer_version_habit: Some(habits::NEWER_VERSION),
};

/// A variant may drop an assignment or a `return`, and javac would blame some other line for it.
fn leniency(tree: &Tree) -> Vec<Splice> {
    let is_bare = |it: &Node| it.field() == "declarator" && it.operands().count() == 1;
    let is_blank = |declaration: Node| declaration.operands().any(|it| is_bare(&it));
    let mut splices = Vec::new();
    for node in tree.nodes() {
        let declared = node.child("type").map_or("", Node::text);
        match node.grammar() {
            "local_variable_declaration" => {
                let zero = match declared {
                    "boolean" => "false",
                    "int" | "long" | "short" | "byte" | "char" | "double" | "float" => "0",
                    _ => "null",
                };
                let bare = node.operands().filter(is_bare);
                splices.extend(bare.map(|it| Splice::at(it.span().end, format!("={zero}"))));
            }
            "final" if node.lineage().nth(2).is_some_and(is_blank) => {
                splices.push(Splice::new(node.span(), ""));
            }
            "method_declaration" if declared != "void" => {
                if let Some(body) = node.child("body") {
                    splices.push(Splice::at(body.span().start, "{if(true)"));
                    splices.push(Splice::at(body.span().end, "throw new Error();}"));
                }
            }
            _ => {}
        }
    }
    splices
}

#[cfg(test)]
mod tests {
    use super::{JAVA, leniency};
    use crate::syntax::spliced;

    #[test]
    fn a_variant_may_leave_a_final_variable_unset() {
        let text = "class A { final int a; final int b = 1; void f() { final int c; } }";
        assert_eq!(
            spliced(text, &leniency(&JAVA.parse(text).unwrap())),
            "class A {  int a; final int b = 1; void f() {  int c=0; } }"
        );
    }
}
