//! Python's pitfalls.

use crate::repair::edit::{Change, Gap};
use crate::repair::operators::Generator;
use crate::syntax::{Kind, Node};

impl<'t> Generator<'_, 't> {
    pub(super) fn avoid_python_pitfalls(&mut self, node: Node<'t>) {
        let (text, operands) = (node.text(), node.operands().collect::<Vec<_>>());
        match (node.callee().map_or(node.grammar(), Node::text), &operands[..]) {
            ("append" | "appendleft" | "add" | "remove", &[_, arguments])
                if arguments.operands().count() > 1 =>
            {
                self.replace(8, arguments, format!("({})", arguments.text()));
            }
            // A line that is read keeps its end.
            ("input" | "readline", _) => self.replace(16, node, format!("{text}.strip()")),
            ("pop", &[_, arguments]) => {
                self.replace(13, arguments, if arguments.text() == "()" { "(0)" } else { "()" });
            }
            // Each row of `[[0] * n] * n` is the same list.
            ("binary_operator", &[rows, count])
                if node.operator() == "*" && rows.is(Kind::List) =>
            {
                if let Some(row) = rows.operands().find(|it| it.text().starts_with('[')) {
                    self.replace(
                        7,
                        node,
                        format!("[{} for _ in range({})]", row.text(), count.bare().text()),
                    );
                }
            }
            // A list never equals a tuple.
            (grammar @ ("list" | "tuple"), &[one, other]) if !one.is(Kind::List) => {
                let items = format!("{}, {}", one.text(), other.text());
                self.replace(
                    15,
                    node,
                    if grammar == "list" { format!("({items})") } else { format!("[{items}]") },
                );
            }
            // The nearest hit need not be the first or the last that was found.
            ("subscript", &[list, index])
                if matches!(index.text(), "0" | "-1") && !node.is_target() && !node.is_base() =>
            {
                self.replace(22, node, format!("min({})", list.text()));
            }
            ("function_definition", _) => self.declare_globals(node),
            _ if self.is_unconverted(node, &["int"]) => {
                self.replace(10, node, format!("int({text})"))
            }
            _ if self.is_aliased(node) => self.replace(14, node, format!("{text}[:]")),
            _ => {}
        }
    }

    /// Without `global`, a function that assigns to a name makes a variable of its own.
    fn declare_globals(&mut self, function: Node<'t>) {
        let variables = || self.source.scopes.variables.iter();
        let is_global =
            |name: &&str| variables().any(|it| it.scope.id == 0 && it.name.text() == *name);
        let locals = variables().filter(|it| it.scope == function && it.name.is_target());
        let hiding: Vec<&str> = locals.map(|it| it.name.text()).filter(is_global).collect();
        let Some(first) = function.child("body").and_then(|it| it.statements().next()) else {
            return;
        };
        for names in hiding.chunks(1).chain(hiding.chunks(hiding.len().max(1))) {
            let names = names.join(", ");
            let change = match first.grammar() {
                "global_statement" => Change::replace(first, format!("{}, {names}", first.text())),
                _ => Change::Insert(Gap::before(first), format!("global {names}")),
            };
            self.add(8, [change]);
        }
    }
}
