//! Puts probes into a copy of the source. Each logs one value, and changes nothing.

use crate::source::Source;
use crate::syntax::{Construct, Kind, Node, Splice, spliced};

/// The runtimes keep a counter for each.
const MOST_SITES: usize = 8192;

pub struct Instrumented<'t> {
    /// The instrumented source.
    pub text: String,
    pub sites: Vec<Site<'t>>,
}

#[derive(Clone, Copy)]
pub struct Site<'t> {
    pub node: Node<'t>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An expression's value.
    Read,
    /// A target's value, or a container's size, after the statement that changes it.
    Write,
    /// A simple statement is about to run.
    Run,
    /// A function has run off the end of its body.
    FallOff,
}

struct Instrumenter<'s, 't> {
    source: &'s Source<'t>,
    sites: Vec<Site<'t>>,
    splices: Vec<Splice>,
}

impl<'t> Instrumented<'t> {
    pub fn of(source: &Source<'t>) -> Option<Self> {
        let mut instrumenter = Instrumenter { source, sites: Vec::new(), splices: Vec::new() };
        instrumenter.visit(source.tree.node(0));
        let Instrumenter { sites, splices, .. } = instrumenter;
        let text = source.language.with_runtime(&spliced(&source.tree.text, &splices));
        (source.language.is_traced && sites.len() <= MOST_SITES).then_some(Self { text, sites })
    }
}

impl<'t> Instrumenter<'_, 't> {
    /// Openings are added on the way down and closings on the way up, so that they nest.
    fn visit(&mut self, node: Node<'t>) {
        let has_braces = self.source.language.has_braces;
        let mut closing = String::new();
        if node.is_simple_statement() && self.is_live(node) {
            let needs_braces = has_braces && !node.is_in_sequence();
            let opening =
                format!("{}{}0);", if needs_braces { "{" } else { "" }, self.open(node, Role::Run));
            self.splices.push(Splice::at(node.span().start, opening));
            // JavaScript may have left its semicolon out.
            let separator = if node.text().ends_with(';') { "" } else { ";" };
            closing += if has_braces { separator } else { "" };
            for target in self.targets(node) {
                let probe = format!("{}{})", self.open(target, Role::Write), target.text());
                closing += &if has_braces { format!("{probe};") } else { format!(";{probe}") };
            }
            closing += if needs_braces { "}" } else { "" };
        } else if self.is_read(node) {
            // The space keeps it apart from a keyword, as in `return(x)+1`.
            let opening = format!(" {}", self.open(node, Role::Read));
            let starts_statement =
                node.statement().is_some_and(|it| it.span().start == node.span().start);
            self.splices
                .push(Splice::at(node.span().start, &opening[usize::from(starts_statement)..]));
            closing.push(')');
        }
        node.operands().for_each(|child| self.visit(child));
        if !closing.is_empty() {
            self.splices.push(Splice::at(node.span().end, closing));
        }
        if node.is(Kind::Function) {
            self.watch_end(node);
        }
    }

    /// The start of a call that logs the value which follows it.
    fn open(&mut self, node: Node<'t>, role: Role) -> String {
        self.sites.push(Site { node, role });
        format!("{}see({},", self.source.language.prefix, self.sites.len() - 1)
    }

    /// Whether a probe may stand here: in code that runs, and outside any macro's arguments.
    fn is_live(&self, node: Node<'t>) -> bool {
        let is_macro = |name: Node| {
            let mut macros = node.tree.nodes().filter(|it| it.is_a(Construct::FunctionMacro));
            macros.any(|it| it.child("name").is_some_and(|it| it.text() == name.text()))
        };
        let lexicon = node.tree.lexicon();
        let is_constant = |it: Node| {
            let says = |marks: &[&str]| it.operands().any(|it| marks.contains(&it.text()));
            matches!(it.kind(), Kind::Declaration | Kind::Function)
                && says(lexicon.compile_time_marks)
                || it.is(Kind::Declaration) && says(lexicon.static_marks)
        };
        node.is_dynamic()
            && node.enclosing(Kind::Block).is_some()
            && !node.lineage().any(is_constant)
            && !node.lineage().skip(1).filter_map(Node::callee).any(is_macro)
    }

    fn is_read(&self, node: Node<'t>) -> bool {
        let user = node.bracketed().parent();
        let is_value = match node.kind() {
            Kind::Name => {
                let is_array = |rank| rank > 0 && self.source.language.has_raw_arrays;
                !node.is_binding()
                    && self.source.scopes.resolve(node).is_some_and(|it| !is_array(it.shape.rank))
            }
            Kind::Index | Kind::Member | Kind::Ternary => true,
            Kind::Binary => {
                !node.is_logical() && !matches!(node.operator(), "<<" | ">>" | "instanceof")
            }
            // Any other call may return nothing.
            Kind::Call => user.is_some_and(|it| matches!(it.kind(), Kind::Binary | Kind::Index)),
            _ => false,
        };
        let is_test = node.is_test() && matches!(node.kind(), Kind::Call | Kind::Assignment);
        (is_value || is_test)
            && !node.bracketed().is_base()
            && !node.is_target()
            && !user.is_some_and(|it| {
                matches!(it.kind(), Kind::Statement | Kind::Function)
                    || it.is_a(Construct::QualifiedName)
            })
            && self.is_live(node)
    }

    /// What a statement changes, as far as that can be read again without side effects.
    fn targets(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        let is_initialised = |name: Node| {
            let holder = name.lineage().take_while(|it| !it.is(Kind::Declaration)).last();
            holder.is_some_and(|it| it.child("value").is_some())
        };
        let is_changed = |node: &Node<'t>| match node.kind() {
            Kind::Name if statement.is(Kind::Declaration) => {
                node.is_binding() && is_initialised(*node)
            }
            Kind::Name | Kind::Member | Kind::Index => {
                node.is_target()
                    || statement.operands().next().and_then(Node::receiver) == Some(*node)
            }
            _ => false,
        };
        let is_pure = |node: &Node| {
            !node
                .subtree()
                .any(|it| matches!(it.kind(), Kind::Call | Kind::Update | Kind::Assignment))
        };
        let is_local = |node: &Node<'t>| {
            let mut above = node.lineage().take_while(|it| *it != statement);
            !above.any(|it| {
                matches!(it.kind(), Kind::Function | Kind::Ternary)
                    || it.is_logical()
                    || it.is_a(Construct::Comprehension)
            })
        };
        let is_variable = |node: &Node<'t>| {
            let root = node.subtree().find(|it| it.operands().next().is_none());
            root.is_some_and(|root| {
                let variable = self.source.scopes.resolve(root);
                // An array of a computed length cannot be passed to a template.
                let is_array = node.is(Kind::Name)
                    && self.source.language.has_raw_arrays
                    && variable.is_some_and(|it| it.shape.rank > 0 && !it.shape.has_members);
                !is_array
                    && (variable.is_some() || root.text() == self.source.language.spelling.receiver)
            })
        };
        // A subscript that the statement itself changes would name another element afterwards.
        let is_stable = |node: &Node<'t>| {
            let mut inner = node.subtree().skip(1).filter(|it| it.is(Kind::Name));
            inner.all(|name| {
                !statement.subtree().any(|it| it.is_target() && it.text() == name.text())
            })
        };
        if statement.is(Kind::Jump) || statement.is_a(Construct::Delete) {
            return Vec::new();
        }
        let changed = statement.subtree().filter(is_changed).filter(is_pure);
        changed.filter(is_local).filter(is_variable).filter(is_stable).collect()
    }

    /// Java's compiler refuses a function that may run off its end.
    fn watch_end(&mut self, function: Node<'t>) {
        let Some(body) = function.child("body").filter(|it| it.is(Kind::Block)) else { return };
        let Some(last) = body.statements().last().filter(|last| !last.is(Kind::Jump)) else {
            return;
        };
        if !self.source.language.can_omit_return || !self.is_live(last) {
            return;
        }
        let probe = format!("{}0);", self.open(function, Role::FallOff));
        if self.source.language.has_braces {
            self.splices.push(Splice::at(body.span().end - 1, format!(";{probe}")));
        } else if last.margin().trim().is_empty() {
            self.splices.push(Splice::at(last.span().end, format!("\n{}{probe}", last.margin())));
        }
    }
}
