//! A dynamic slice: the statements that a failing run's outcome depended on.
//!
//! The graph has a node for each statement, and the data edges that the run exercised (Agrawal and
//! Horgan's second approach). It also leads through stores and jumps that did not run to the tests
//! that kept them from running, as a relevant slice does. O(events + statements²).

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use gridwalk_judge::{Evidence, Fact, Note};

use crate::source::{Source, note};
use crate::syntax::{Kind, Node, NodeId, calls, prints, reads};
use crate::trace::{Role, Trace, Value};

const MOST_ORIGINS: usize = 4;

pub struct Slice<'t> {
    /// Each statement that ran, with the number of dependences from the outcome to it.
    pub depths: Vec<(Node<'t>, usize)>,
    /// For a crash: on its statement, where a few of its variables were last given a whole value.
    pub origins: Vec<Note>,
}

/// What one statement does with variables, each of which is known by its first name's id.
#[derive(Default)]
struct Access {
    uses: BTreeSet<NodeId>,
    /// Those that it gives a whole new value.
    sets: BTreeSet<NodeId>,
    /// Those that it changes in part.
    changes: BTreeSet<NodeId>,
}

struct Graph<'s, 't> {
    source: &'s Source<'t>,
    accesses: BTreeMap<NodeId, Access>,
    has_run: BTreeSet<NodeId>,
    edges: BTreeMap<NodeId, BTreeSet<NodeId>>,
    /// By variable: the statement that last set it, and then those that have changed it since.
    stores: BTreeMap<NodeId, Vec<NodeId>>,
}

impl<'t> Slice<'t> {
    /// From the line of a crash if there is one, or else from what was printed, or the last test.
    pub fn of(source: &Source<'t>, trace: &Trace<'t>, crash_line: Option<usize>) -> Self {
        let mut graph = Graph::new(source);
        let steps = trace.events.iter().filter(|it| it.role != Role::FallOff);
        let mut run: Vec<Node> = steps.map(|it| it.node.unit()).collect();
        run.dedup();
        run.iter().for_each(|&unit| graph.step(unit));

        let ran = || graph.has_run.iter().map(|&id| source.tree.node(id));
        let mut outcome: Vec<Node> = match crash_line {
            Some(line) => ran().filter(|it| it.line() == line).collect(),
            None => ran().filter(|&it| prints(it)).collect(),
        };
        if outcome.is_empty() {
            outcome.extend(run.last().into_iter().chain(run.iter().rfind(|it| it.is_control())));
        }
        let crashed = outcome.iter().filter(|_| crash_line.is_some());
        let origins = crashed.flat_map(|&it| graph.origins(it, trace)).take(MOST_ORIGINS).collect();
        Self { depths: graph.depths(&outcome), origins }
    }
}

impl Access {
    fn of<'t>(source: &Source<'t>, unit: Node<'t>) -> Self {
        let call =
            unit.operands().next().filter(|it| unit.is(Kind::Statement) && it.is(Kind::Call));
        let mut access = Self::default();
        for name in unit.head().filter(|it| it.is(Kind::Name)) {
            let Some(variable) = source.scopes.resolve(name) else { continue };
            let is_set = name.is_binding() || name.is_target();
            let is_part_set = name
                .lineage()
                .take_while(|it| it.is_base())
                .any(|it| it.parent().is_some_and(Node::is_target));
            // A call whose result is dropped is made for what it does to a container.
            let is_handed =
                call.is_some() && !prints(unit) && (name.is_base() || !variable.shape.is_number());
            let is_updated = name.parent().is_some_and(|it| {
                it.is(Kind::Update) || it.is(Kind::Assignment) && it.operator() != "="
            });
            let id = variable.name.id;
            access.uses.extend((!is_set || is_updated).then_some(id));
            access.sets.extend(is_set.then_some(id));
            access.changes.extend((is_part_set || is_handed).then_some(id));
        }
        access
    }

    fn stores_into(&self) -> impl Iterator<Item = &NodeId> {
        self.sets.union(&self.changes)
    }
}

impl<'s, 't> Graph<'s, 't> {
    fn new(source: &'s Source<'t>) -> Self {
        let units = source.tree.nodes().filter(|it| it.is_simple_statement() || it.is_control());
        let definitions =
            source.scopes.variables.iter().map(|it| (it.name.id, vec![it.name.unit().id]));
        let stores: BTreeMap<_, _> = definitions.collect();
        let units = units.chain(stores.values().map(|it| source.tree.node(it[0])));
        let accesses = units.map(|it| (it.id, Access::of(source, it))).collect();
        // No probe stands outside the functions, but what is defined there has run.
        let is_outside = |id: &NodeId| source.tree.node(*id).enclosing(Kind::Block).is_none();
        let has_run = stores.values().map(|it| it[0]).filter(is_outside).collect();
        Self { source, accesses, has_run, edges: BTreeMap::new(), stores }
    }

    fn step(&mut self, unit: Node<'t>) {
        // A header without a probe shows only by its body, and a loop sets its counter on each turn.
        if let Some(header) = controller(unit)
            && (header.is(Kind::Loop) || !self.has_run.contains(&header.id))
        {
            self.step(header);
        }
        self.has_run.insert(unit.id);
        let Some(Access { uses, sets, changes }) = self.accesses.get(&unit.id) else { return };
        self.edges.entry(unit.id).or_default().extend(uses.iter().flat_map(|it| &self.stores[it]));
        self.stores.extend(sets.iter().map(|&it| (it, vec![unit.id])));
        for &variable in changes {
            let stores = self.stores.entry(variable).or_default();
            stores.extend((!stores.contains(&unit.id)).then_some(unit.id));
        }
    }

    fn depths(&self, outcome: &[Node<'t>]) -> Vec<(Node<'t>, usize)> {
        let mut queue: VecDeque<_> = outcome.iter().map(|&it| (it, 0)).collect();
        let (mut seen, mut depths) = (BTreeSet::new(), Vec::new());
        while let Some((unit, depth)) = queue.pop_front() {
            if seen.insert(unit.id) {
                queue.extend(controller(unit).map(|it| (it, depth + 1)));
                if self.has_run.contains(&unit.id) {
                    depths.push((unit, depth));
                    queue.extend(self.dependences(unit).into_iter().map(|it| (it, depth + 1)));
                }
            }
        }
        depths
    }

    /// All but its controller.
    fn dependences(&self, unit: Node<'t>) -> Vec<Node<'t>> {
        let tree = self.source.tree;
        let all = || self.accesses.iter().map(|(&id, access)| (tree.node(id), access));
        let uses = self.accesses.get(&unit.id).map(|it| &it.uses);
        let mut found: Vec<Node> =
            self.edges.get(&unit.id).into_iter().flatten().map(|&it| tree.node(it)).collect();
        for (other, access) in all() {
            let is_missed_store = !self.has_run.contains(&other.id)
                && access.stores_into().any(|it| uses.is_some_and(|uses| uses.contains(it)));
            let function = other.enclosing(Kind::Function);
            let is_result = || {
                let is_parameter = |id: &NodeId| Some(tree.node(*id).unit()) == function;
                (other.operator() == "return" || access.changes.iter().any(is_parameter))
                    && function.is_some_and(|it| calls(unit, it))
            };
            let is_caller = unit.is(Kind::Function) && calls(other, unit);
            if is_missed_store || is_caller || can_skip(other, unit) || is_result() {
                found.push(other);
            }
        }
        found
    }

    /// Of arrays and subscripts, if the statement has any. What is read from the input is left out.
    fn origins(&self, unit: Node<'t>, trace: &Trace<'t>) -> Vec<Note> {
        let elements: Vec<Node> = unit.head().filter(|it| it.is(Kind::Index)).collect();
        let names = unit
            .head()
            .filter(|&name| elements.is_empty() || elements.iter().any(|it| it.contains(name)));
        let variables: BTreeSet<NodeId> =
            names.filter_map(|it| self.source.scopes.resolve(it)).map(|it| it.name.id).collect();
        let origin = |variable: NodeId| {
            let [name, store] =
                [variable, self.stores[&variable][0]].map(|it| self.source.tree.node(it));
            // Only a run that ends in this statement shows the values with which it stopped.
            let mut last = trace.events.iter().rev().take_while(|it| it.node.unit() == unit);
            let fact = match last.find(|it| it.node.text() == name.text()).map(|it| &it.value) {
                Some(&Value::Integer(value)) => {
                    Fact::new("number-from").with("value", i128::from(value))
                }
                _ => Fact::new("value-from"),
            };
            let fact = fact.with("name", name.text().to_owned()).with("line", store.line() as i128);
            let is_elsewhere = store.line() != unit.line()
                && !store.is(Kind::Function)
                && !store.head().any(reads);
            is_elsewhere.then(|| note(Evidence::Slice, unit, fact))
        };
        variables.into_iter().filter_map(origin).collect()
    }
}

/// The header or the function that decides whether `unit` runs.
fn controller(unit: Node<'_>) -> Option<Node<'_>> {
    unit.lineage()
        .skip(1)
        .find(|it| it.is_control() || it.is(Kind::Function))
        .filter(|_| !unit.is(Kind::Function))
}

/// Whether `jump` ends the loop `unit`, or lies in a statement that comes before `unit` in its block.
fn can_skip(jump: Node, unit: Node) -> bool {
    let is_before = || jump.id < unit.id && unit.parent().is_some_and(|it| it.contains(jump));
    jump.is(Kind::Jump)
        && jump.enclosing(Kind::Function) == unit.enclosing(Kind::Function)
        && (jump.enclosing(Kind::Loop) == Some(unit) || is_before())
}
