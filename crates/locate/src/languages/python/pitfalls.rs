//! Python's pitfalls.

use std::collections::BTreeSet;

use crate::languages::pitfall::{CERTAIN, Pitfalls};
use crate::syntax::{Change, Construct, Gap, Kind, Node, is_recursive, reads};

pub fn find<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    let (text, operands) = (node.text(), node.operands().collect::<Vec<_>>());
    found.multiply_squares(node);
    found.repeat_subject(node);
    found.quote_digit(node);
    found.call_main(node, "");
    found.use_statement(node);
    found.print_greatest(node, "max({})");
    found.assign_together(node, |targets, values| format!("{targets} = {values}"));
    match (node.callee().map_or(node.grammar(), Node::text), &operands[..]) {
        ("append" | "appendleft" | "add" | "remove", &[_, arguments])
            if arguments.operands().count() > 1 =>
        {
            found.replace(0, arguments, format!("({})", arguments.text()));
        }
        ("input" | "readline", _) => {
            found.because("keeps-line-end", |it| it.replace(8, node, format!("{text}.strip()")));
        }
        ("pop", &[_, arguments]) => {
            found.replace(5, arguments, if arguments.text() == "()" { "(0)" } else { "()" });
        }
        ("print", &[_, arguments]) => {
            let inside = inside(arguments);
            if !inside.is_empty() && !inside.contains('=') {
                let rewrites = [
                    format!("*{inside}"),
                    format!("{inside}, sep=''"),
                    format!("{inside}, end=''"),
                    format!("{inside}, end=' '"),
                ];
                rewrites.into_iter().for_each(|it| found.replace(8, arguments, format!("({it})")));
            }
        }
        // Each row of `[[0] * n] * n` is the same list.
        ("binary_operator", &[rows, count]) if node.operator() == "*" && rows.is(Kind::List) => {
            if let Some(row) = rows.operands().find(|it| it.text().starts_with('[')) {
                found.separate_rows(
                    node,
                    format!("[{} for _ in range({})]", row.text(), count.bare().text()),
                );
            }
        }
        // A list never equals a tuple.
        (grammar @ ("list" | "tuple"), &[one, other])
            if node.is(Kind::List) && !one.is(Kind::List) =>
        {
            let items = format!("{}, {}", one.text(), other.text());
            found.replace(
                7,
                node,
                if grammar == "list" { format!("({items})") } else { format!("[{items}]") },
            );
        }
        // The nearest hit need not be the first or the last that was found.
        ("subscript", &[list, index])
            if matches!(index.text(), "0" | "-1") && !node.is_target() && !node.is_base() =>
        {
            found.replace(14, node, format!("min({})", list.text()));
        }
        // The answer of a table may be its last entry, and not its best.
        ("max" | "min", &[_, arguments])
            if arguments.operands().map(Node::kind).eq([Kind::Name]) =>
        {
            found.replace(9, node, format!("{}[-1]", inside(arguments)));
            found.replace(12, node, format!("sum{}", arguments.text()));
        }
        ("int", &[_, arguments]) => {
            found.because("takes-one-digit", |it| split_line(it, arguments))
        }
        ("round", &[_, arguments]) if arguments.operands().count() == 1 => {
            let half_up = format!("int({})", found.infix(inside(arguments), "+", "0.5"));
            found.because("rounds-to-even", |it| it.replace(0, node, half_up));
        }
        ("default_parameter", &[name, value]) if !value.is_literal() => {
            found.because("shares-default", |it| copy_default(it, name));
        }
        ("list", &[_, arguments])
            if node.is(Kind::Call) && arguments.subtree().any(reads) && !text.contains("map(") =>
        {
            found.replace(0, arguments, format!("(map(int, {}))", inside(arguments)));
        }
        ("join", &[_, arguments]) => {
            found.replace(2, arguments, format!("(map(str, {}))", inside(arguments)))
        }
        // Its argument is a list of items, and not the first item.
        ("deque" | "set", &[_, arguments]) => {
            if let Some(item) = arguments.operands().next() {
                found.replace(2, item, format!("[{}]", item.text()));
            }
        }
        // A bound that cuts off a line feed, or a first or last item, may cut off too much.
        ("slice", bounds) if text.matches(':').count() == 1 => {
            bounds
                .iter()
                .filter(|it| it.subtree().all(|it| !it.is(Kind::Name)))
                .for_each(|&it| found.replace(6, it, ""));
        }
        ("assignment", _) => found.because("stays-text", |it| convert_input(it, node)),
        ("sort" | "sorted", &[_, arguments]) => {
            found.because("stays-text", |it| sort_by_value(it, node, arguments));
        }
        ("class_definition", _) => found.because("shares-attribute", |it| own_attributes(it, node)),
        ("else_clause", _) => _ = indent_else(found, node),
        ("function_definition", _) => {
            found.because("lacks-global", |it| declare_globals(it, node));
            raise_recursion_limit(found, node);
        }
        _ if found.is_unconverted(node, &["int"]) => {
            found.because("stays-text", |it| it.replace(2, node, format!("int({text})")));
        }
        _ if found.is_aliased(node) => {
            found.because("shares-list", |it| it.replace(6, node, format!("{text}[:]")));
        }
        _ => {}
    }
}

fn inside(arguments: Node<'_>) -> &str {
    arguments.text().strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or_default()
}

/// Without `global`, a function that assigns to a name makes a variable of its own.
fn declare_globals<'t>(found: &mut Pitfalls<'_, 't>, function: Node<'t>) {
    let variables = || found.scopes.variables.iter();
    let is_global = |name: &&str| variables().any(|it| it.scope.id == 0 && it.name.text() == *name);
    let locals = variables().filter(|it| it.scope == function && it.name.is_target());
    // `+=` makes one too, though it gives it no first value.
    let is_declared = |name: &str| {
        function
            .subtree()
            .any(|it| it.text() == name && (it.is_binding() || it.is_under(Construct::OuterNames)))
    };
    let stepped = function
        .subtree()
        .filter(|it| it.is(Kind::Name) && it.is_target() && !is_declared(it.text()));
    let hiding = locals.map(|it| it.name).chain(stepped).map(Node::text).filter(is_global);
    let hiding = Vec::from_iter(BTreeSet::from_iter(hiding));
    let Some(first) = function.child("body").and_then(|it| it.statements().next()) else {
        return;
    };
    // A starting value may have been added only to make the name exist.
    let starts = |name: &&str| {
        first
            .operands()
            .filter(|it| it.operator() == "=")
            .any(|it| it.child("left").is_some_and(|it| it.text() == *name))
    };
    if let Some(name) = hiding.iter().copied().find(starts) {
        found.replace(2, first, format!("global {name}"));
    }
    for names in hiding.chunks(1).chain(hiding.chunks(hiding.len().max(1))) {
        let names = names.join(", ");
        let change = match first.grammar() {
            "global_statement" => Change::replace(first, format!("{}, {names}", first.text())),
            _ => Change::Insert(Gap::before(first), format!("global {names}")),
        };
        found.add(0, [change]);
    }
}

/// Calls may go only 1,000 deep, unless the program asks for more.
fn raise_recursion_limit<'t>(found: &mut Pitfalls<'_, 't>, function: Node<'t>) -> Option<()> {
    is_recursive(function).then_some(())?;
    let script = function.tree.node(0);
    let is_request = |it: &Node| it.callee().is_some_and(|it| it.text() == "setrecursionlimit");
    let change = match script.subtree().find(is_request) {
        Some(request) => Change::replace(request.arguments().next()?, "10**6"),
        None => {
            let definition = script.statements().find(|it| it.contains(function))?;
            Change::Insert(
                Gap::before(definition),
                "import sys; sys.setrecursionlimit(10**6)".into(),
            )
        }
    };
    found.add(0, [change]);
    Some(())
}

/// `int(line[0])` takes one digit of a line that was never split, and `line[2]` is then its second word.
fn split_line<'t>(found: &mut Pitfalls<'_, 't>, arguments: Node<'t>) -> Option<()> {
    let (line, _) = arguments.operands().next().filter(|it| it.is(Kind::Index))?.subscripts();
    let read = found.scopes.resolve(line)?.initial_value()?;
    (read.subtree().any(reads) && !read.text().contains("split")).then_some(())?;
    let word = |mention: Node<'t>| {
        let letter = mention.parent().filter(|it| it.is(Kind::Index) && mention.is_base())?;
        let place: usize = letter.operands().last()?.text().parse().ok()?;
        Some(Change::replace(letter, format!("{}.split()[{}]", line.text(), place / 2)))
    };
    let changes = Vec::from_iter(line.namesakes().filter_map(word));
    (!changes.is_empty()).then(|| found.add(0, changes))
}

/// What is read is text until it is converted.
fn convert_input<'t>(found: &mut Pitfalls<'_, 't>, assignment: Node<'t>) -> Option<()> {
    let (target, value) = (assignment.child("left")?, assignment.child("right")?);
    let callee = |it: Node<'t>| it.callee().map(Node::text);
    let converted = match callee(value)? {
        "input" | "readline" | "strip" | "rstrip" => format!("int({})", value.text()),
        "split" if target.is(Kind::List) => format!("map(int, {})", value.text()),
        "split" => format!("list(map(int, {}))", value.text()),
        _ => return None,
    };
    value.subtree().any(reads).then(|| found.replace(-2, value, converted))
}

/// Words that were never made numbers are sorted as text.
fn sort_by_value<'t>(
    found: &mut Pitfalls<'_, 't>,
    call: Node<'t>,
    arguments: Node<'t>,
) -> Option<()> {
    let list = call.receiver().or(call.arguments().next())?;
    let is_raw = |it: Node<'t>| {
        it.callee().is_some_and(|it| it.text() == "split") || found.is_unconverted(it, &["int"])
    };
    let is_filled_raw =
        |it: Node<'t>| it.head().any(is_raw) && it.head().all(|it| it.text() != "int");
    let given = inside(arguments);
    (list.namesakes().map(Node::unit).any(is_filled_raw) && !given.contains("key")).then_some(())?;
    let comma = if given.is_empty() { "" } else { ", " };
    for key in ["int", "lambda row: list(map(int, row))", "lambda row: int(row[0])"] {
        found.replace(2, arguments, format!("({given}{comma}key={key})"));
    }
    Some(())
}

/// A parameter's default value is made once, for all calls.
fn copy_default<'t>(found: &mut Pitfalls<'_, 't>, parameter: Node<'t>) -> Option<()> {
    let first = parameter.enclosing(Kind::Function)?.child("body")?.statements().next()?;
    let copy = found.infix(parameter.text(), "=", &format!("{}.copy()", parameter.text()));
    found.add(CERTAIN, [Change::Insert(Gap::before(first), copy)]);
    Some(())
}

/// A value that is made in a class's body is shared by all its objects.
fn own_attributes<'t>(found: &mut Pitfalls<'_, 't>, class: Node<'t>) -> Option<()> {
    let members = class.child("body")?.statements();
    let start =
        members.clone().find(|it| it.function_name().is_some_and(|it| it.text() == "__init__"))?;
    let first = start.child("body")?.statements().next()?;
    let is_shared = |it: &Node| {
        it.operands().next().and_then(|it| it.child("right")).is_some_and(|it| !it.is_literal())
    };
    for attribute in members.filter(|it| it.is(Kind::Statement) && is_shared(it)) {
        let own = Change::Insert(Gap::before(first), format!("self.{}", attribute.text()));
        found.add(0, [Change::Delete(attribute.id), own]);
    }
    Some(())
}

/// An `else` that lines up with a loop belongs to that loop, and not to the `if` that ends it.
fn indent_else<'t>(found: &mut Pitfalls<'_, 't>, clause: Node<'t>) -> Option<()> {
    let body = clause.parent().filter(|it| it.is(Kind::Loop))?.child("body")?;
    let test = body.statements().last().filter(|it| it.is(Kind::If))?;
    let step = test.margin().strip_prefix(clause.margin())?;
    found.replace(
        0,
        clause,
        format!("{step}{}", clause.text().replace('\n', &format!("\n{step}"))),
    );
    Some(())
}
