//! Where each statement that may be missing is likeliest to belong.

use std::collections::BTreeSet;
use std::iter;
use std::rc::Rc;

use super::generator::Generator;
use super::vocabulary::are_twins;
use crate::suspect::falls_through;
use crate::syntax::{Change, Construct, Gap, Kind, Node, Variable, prints, reads, words};

/// A statement that costs more, or less, passes the difference on to each edit that uses it.
const USUAL_INGREDIENT_COST: i32 = 21;

/// A statement of a block, with what every insertion there asks of it.
struct Statement<'t> {
    node: Node<'t>,
    words: BTreeSet<&'t str>,
    /// Whether no statement can be moved past it.
    is_barrier: bool,
}

impl<'t> Generator<'_, 't> {
    pub(super) fn add_jump(&mut self, block: Node<'t>) {
        let Some(last) = block.statements().last().filter(|it| is_run(block) && !it.is(Kind::Jump))
        else {
            return;
        };
        if block.is(Kind::Case) || block.enclosing(Kind::Loop).is_some() {
            let end = self.source.language.spelling.terminator;
            let jump = |word| [Change::Insert(Gap::after(last), format!("{word}{end}"))];
            let surcharge = match block.kind() {
                // Any other edit here would only make up for the next case.
                Kind::Case if falls_through(last) => -34,
                Kind::Case => -14,
                _ => 0,
            };
            self.add(surcharge, jump("break"));
            self.add(8, jump("continue"));
        }
    }

    /// A loop that reads one test after another may carry several variables over, and to reset one is no use.
    pub(super) fn reset_state(&mut self, tests: Node<'t>) {
        let body = tests.child("body").filter(|it| it.is(Kind::Block) && it.subtree().any(reads));
        let Some((body, first)) = body.and_then(|it| Some((it, it.statements().next()?))) else {
            return;
        };
        let reset = |variable: &Variable<'t>| {
            let (name, value) = (variable.name.text(), variable.initial_value()?);
            let is_carried = value.is_literal()
                && variable.shape.rank == 0
                && !tests.contains(variable.name)
                && tests.head().all(|it| it.text() != name)
                && body.subtree().any(|it| it.text() == name && it.is_target());
            is_carried.then(|| {
                self.infix(name, "=", value.text()) + self.source.language.spelling.terminator
            })
        };
        let resets = Vec::from_iter(self.readable_at(first).into_iter().filter_map(reset));
        if resets.len() > 1 {
            self.add(0, [Change::Insert(Gap::before(first), resets.join("\n"))]);
        }
    }

    pub(super) fn insert_statements(&mut self, block: Node<'t>) {
        if is_run(block) {
            let statements: Vec<Statement> =
                block.statements().map(|it| self.statement(it)).collect();
            for (text, cost) in Rc::clone(&self.ingredients).iter() {
                self.insert(text, cost - USUAL_INGREDIENT_COST, block, &statements);
            }
        }
    }

    /// A branch that does nothing is likely to lack a statement about what its condition tests.
    pub(super) fn fill_branch(&mut self, block: Node<'t>) {
        let is_idle =
            block.statements().all(|it| it.text() == self.source.language.spelling.nothing);
        let branch = block.lineage().skip(1).take(2).find(|it| is_idle && it.is(Kind::If));
        let (Some(branch), Some(first)) = (branch, block.children().next()) else { return };
        let condition = branch.child("condition").map_or("", Node::text);
        for (text, cost) in Rc::clone(&self.ingredients).iter() {
            let cost = cost
                - USUAL_INGREDIENT_COST
                - if have_common_word(text, condition) { 5 } else { 0 };
            if self.is_in_scope(text, first) {
                let change = match self.source.language.has_braces {
                    true => Change::Insert(Gap::after(first), text.clone()),
                    false if text.contains('\n') => continue,
                    false => Change::replace(first, text),
                };
                self.add(cost, [change]);
            }
        }
    }

    /// An `if` in a loop may lack the branch that uses up what it looked for.
    pub(super) fn add_else(&mut self, branch: Node<'t>) {
        let is_open = branch.is_in_sequence() && branch.child("alternative").is_none();
        let test =
            branch.child("condition").filter(|_| is_open && branch.enclosing(Kind::Loop).is_some());
        let Some((test, body)) = test.zip(branch.child("consequence")) else { return };
        let tested: BTreeSet<&str> = words(test.text()).collect();
        for (text, cost) in Rc::clone(&self.ingredients).iter() {
            let own: BTreeSet<&str> = words(text).collect();
            if own.len() > 1 && own.is_subset(&tested) && !text.contains('\n') {
                let margin = branch.margin();
                let alternative = match self.source.language.has_braces {
                    true => format!(" else {text}"),
                    false if body.line() == branch.line() => format!("\n{margin}else: {text}"),
                    false => format!("\n{margin}else:\n{}{text}", body.margin()),
                };
                self.replace(
                    cost - USUAL_INGREDIENT_COST,
                    branch,
                    branch.text().to_owned() + &alternative,
                );
            }
        }
    }

    fn statement(&self, node: Node<'t>) -> Statement<'t> {
        let is_barrier =
            node.is(Kind::Jump) || !node.is_simple_statement() || self.calls_own_function(node);
        Statement { node, words: words(node.text()).collect(), is_barrier }
    }

    /// Gaps with only unrelated statements between them are equivalent, so only one is tried. It is
    /// the first if that follows a statement about the same variables, and otherwise the last.
    fn insert(&mut self, text: &str, surcharge: i32, block: Node<'t>, known: &[Statement<'t>]) {
        let own: Vec<&str> = words(text).collect();
        let shares = |node: &Node| words(node.text()).any(|it| own.contains(&it));
        let is_about_it = |it: &Statement| own.iter().any(|word| it.words.contains(word));
        // One of the program's own functions may set whatever is printed.
        let is_call = own.iter().any(|it| self.words.functions.contains(it));
        let is_barrier = |it: &&Statement| {
            !matches!(it.node.kind(), Kind::Function | Kind::Other)
                && (it.is_barrier
                    || is_about_it(it)
                    || is_call && prints(it.node)
                    || are_twins(it.node.text(), text))
        };
        let statements = Vec::from_iter(known.iter().map(|it| it.node));
        let header = block.lineage().skip(1).take(2).find_map(|it| it.child("condition"));
        let target = subject(text);
        // A missing statement is likeliest where its variables are being tested or set.
        let is_related = header.iter().any(shares)
            || known.iter().any(|it| it.node.is_simple_statement() && is_about_it(it));
        let is_tested = header.is_some_and(|it| it.subtree().any(|it| it.text() == target));
        let is_repeat = statements.iter().any(|it| it.text() == text);
        let mut surcharge = surcharge + 8 * i32::from(is_repeat) - 2 * i32::from(is_tested);
        // A loop that breaks when it finds an item may have forgotten to remove that item.
        let searched = block.enclosing(Kind::Loop).and_then(|it| it.child("condition"));
        let is_found = header != searched
            && statements.last().is_some_and(|it| it.is(Kind::Jump))
            && !text.contains('=')
            && (is_tested || searched.is_some_and(|it| shares(&it)));
        surcharge -= 9 * i32::from(is_found);
        // A store to a fixed cell sets the game up, so it belongs before a loop and not in one.
        let is_set_up = target.ends_with(']') && words(target).count() == 1
            || ["0, 0", "0,0", "1, 1", "1,1"].iter().any(|cell| text.contains(cell));
        surcharge += 5 * i32::from(if is_set_up {
            block.enclosing(Kind::Loop).is_some()
        } else {
            !is_related
        });

        // Two stores into one board are about two cells, and not about two axes.
        let is_twin =
            |other: Node| !target.contains("][") && !is_set_up && are_twins(other.text(), text);
        let loops = statements.iter().copied().filter(|&it| is_set_up && self.plays(it, target));
        let main_loop = loops.max_by_key(|it| it.span().len());
        let barriers: Vec<Option<Node>> =
            known.iter().filter(is_barrier).map(|it| Some(it.node)).collect();
        if let Some(seed) = main_loop.and_then(|it| self.seed(target, it))
            && self.is_in_scope_at(text, Gap::after(seed))
        {
            self.add(surcharge - 6, [Change::Insert(Gap::after(seed), text.into())]);
        }
        for (previous, next) in
            iter::once(&None).chain(&barriers).zip(barriers.iter().chain([&None]))
        {
            let last = statements.last().filter(|it| !it.is(Kind::Jump));
            let is_usual = next.is_none_or(|it| it.is(Kind::Loop));
            let (gap, extra) = match (*previous, *next) {
                (_, Some(next)) if Some(next) == main_loop => (Some(Gap::before(next)), -3),
                (Some(previous), _) if previous.is(Kind::Jump) => continue,
                (Some(twin), _) if is_twin(twin) => (Some(Gap::after(twin)), -8),
                (_, Some(twin)) if is_twin(twin) => (Some(Gap::before(twin)), -7),
                (Some(previous), _) if previous.is_simple_statement() && shares(&previous) => {
                    (Some(Gap::after(previous)), 2 * i32::from(!is_usual))
                }
                (_, Some(next)) => (Some(Gap::before(next)), 3 * i32::from(!is_usual)),
                (_, None) => (last.copied().map(Gap::after), 0),
            };
            if let Some(gap) = gap.filter(|&gap| self.is_in_scope_at(text, gap)) {
                self.add(surcharge + extra, [Change::Insert(gap, text.into())]);
            }
        }
    }

    /// Whether `statement` is a loop that plays the game on the board of `element`, and not one
    /// that fills the board.
    fn plays(&self, statement: Node<'t>, element: &str) -> bool {
        let looks = |test: Node| test.is_test() && have_common_word(test.text(), element);
        let is_open_ended = statement.is_a(Construct::While) && !reads(statement);
        statement.is(Kind::Loop)
            && (is_open_ended
                || statement.subtree().any(looks)
                || self.calls_own_function(statement))
    }

    /// The statement that puts the first cell into the container which is kept in step with the
    /// board of `element`. The board's first mark belongs beside it.
    fn seed(&self, element: &str, main_loop: Node<'t>) -> Option<Node<'t>> {
        let board = words(element).next()?;
        let stores = self.mentions(board).filter(|it| it.lineage().take(3).any(Node::is_target));
        let neighbours = stores
            .filter(|&it| main_loop.contains(it))
            .filter_map(|it| it.statement()?.parent())
            .flat_map(Node::statements)
            .filter(|it| it.is_simple_statement());
        let container = |it: Node<'t>| match it.kind() {
            Kind::Index if it.lineage().take(2).any(Node::is_target) => Some(it.subscripts().0),
            _ => it.receiver(),
        };
        let containers = neighbours.flat_map(Node::subtree).filter_map(container).map(Node::text);
        let containers: Vec<&str> = containers.filter(|&it| it != board).collect();
        let earlier = main_loop.parent()?.statements().take_while(|&it| it != main_loop);
        earlier
            .filter(|it| it.is_simple_statement())
            .filter(|it| words(it.text()).any(|word| containers.contains(&word)))
            .last()
    }

    /// Such a call may change anything. A constructor seldom does.
    fn calls_own_function(&self, statement: Node) -> bool {
        let calls = statement.subtree().filter(|it| it.operator() != "new");
        calls.filter_map(Node::callee).any(|it| self.words.functions.contains(it.text()))
    }
}

/// Whether `block` holds statements that are run, and not only definitions.
fn is_run(block: Node) -> bool {
    let does_work = |it: Node| {
        it.is_simple_statement() || matches!(it.kind(), Kind::If | Kind::Loop | Kind::Switch)
    };
    matches!(block.kind(), Kind::Block | Kind::Case) && block.statements().any(does_work)
}

/// What a statement stores into, or calls a method of.
fn subject(statement: &str) -> &str {
    statement.split(['=', '.', '+']).next().unwrap_or(statement).trim()
}

fn have_common_word(one: &str, other: &str) -> bool {
    words(one).any(|word| words(other).any(|own| own == word))
}
