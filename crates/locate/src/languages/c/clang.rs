//! C++ that GCC takes and Clang refuses, where no option of Clang's helps.

use gridwalk_judge::Fact;

use crate::languages::habit::{Effect, Found, blanked};
use crate::syntax::{Kind, Node, Splice, Tree};

/// Whether the `errors` are Clang's.
pub fn has_spoken(errors: &str) -> bool {
    errors.contains("error generated.") || errors.contains("errors generated.")
}

/// What the `errors` show that only Clang minds.
pub fn quirks(tree: &Tree, errors: &str) -> Vec<Found> {
    let is_blamed = |node: &Node| {
        let (place, complaint) =
            (format!(":{}:", node.line()), "variable-sized object may not be initialized");
        errors.lines().any(|line| line.contains(&place) && line.contains(complaint))
    };
    let declarators = tree.nodes().filter(|it| it.grammar() == "init_declarator");
    let mut quirks: Vec<Found> = declarators.filter(is_blamed).filter_map(zeroed_array).collect();
    if errors.contains("invalid operands to binary expression ('const ") {
        quirks.extend(tree.all(Kind::Function).filter_map(const_comparison));
    }
    quirks
}

fn quirk(node: Node, splices: impl IntoIterator<Item = Splice>) -> Found {
    Found::new(node, Effect::OnlyHere, Fact::default()).undone_by(splices)
}

/// `int b[n][n] = {0}`
fn zeroed_array(declarator: Node) -> Option<Found> {
    let (array, value) = (declarator.child("declarator")?, declarator.child("value")?);
    let is_zero = value
        .subtree()
        .all(|it| it.is(Kind::List) || it.is(Kind::Token) || ["0", "false"].contains(&it.text()));
    let name = array
        .subtree()
        .find(|it| is_zero && array.grammar() == "array_declarator" && it.is(Kind::Name))?
        .text();
    let clearing = format!(" __builtin_memset({name}, 0, sizeof {name});");
    let removal = blanked(array.tree, array.span().end..declarator.span().end, "");
    Some(quirk(declarator, [removal, Splice::at(declarator.parent()?.span().end, clearing)]))
}

/// LLVM's `sort` compares through `const` references, and GCC's does not.
fn const_comparison(function: Node) -> Option<Found> {
    let declarator = function.child("declarator")?;
    declarator.child("declarator").filter(|it| it.key() == "operator<")?;
    let parameters = declarator.child("parameters")?;
    let references =
        parameters.operands().filter(|it| it.text().contains('&') && !it.text().contains("const"));
    let is_plain_method =
        parameters.operands().count() == 1 && declarator.span().end == parameters.span().end;
    let splices = references.map(|it| Splice::at(it.span().start, "const "));
    Some(quirk(
        function,
        splices.chain(is_plain_method.then(|| Splice::at(parameters.span().end, " const"))),
    ))
}
