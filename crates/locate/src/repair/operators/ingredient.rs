//! The statements that may be missing: copies of the program's own, and near copies.

use std::collections::{BTreeMap, BTreeSet};

use super::generator::Generator;
use super::vocabulary::are_alike;
use crate::repair::edit::{movable, movable_as};
use crate::syntax::{Construct, Kind, Node, Variable, is_frozen, prints, reads, words};

/// Larger statements are not copied.
const MOST_LINES: usize = 5;

/// Each statement, with its cost.
#[derive(Default)]
struct Ingredients(BTreeMap<String, i32>);

impl Ingredients {
    fn add_all(&mut self, cost: i32, texts: Vec<String>) {
        texts.into_iter().for_each(|text| self.add(cost, text));
    }

    fn add(&mut self, cost: i32, text: String) {
        self.0.entry(text).and_modify(|known| *known = cost.min(*known)).or_insert(cost);
    }
}

impl<'t> Generator<'_, 't> {
    pub(super) fn ingredients(&self) -> BTreeMap<String, i32> {
        let (mut copies, mut new) = (Ingredients::default(), Ingredients::default());
        self.copies(&mut copies);
        for (cost, text) in [
            self.stores(),
            self.start_records(),
            self.flag_stores(),
            self.wrap_arounds(),
            self.first_calls(),
        ]
        .concat()
        {
            new.add(cost, text);
        }
        for variable in &self.source.scopes.variables {
            self.updates(variable, &mut new);
            self.container_steps(variable).into_iter().for_each(|(cost, it)| new.add(cost, it));
        }
        for (text, cost) in new.0 {
            copies.add(cost, text + self.source.language.spelling.terminator);
        }
        // A variable that is set and never read was meant for the statement that is missing.
        let unused: Vec<&str> = self.unused().collect();
        let mut ingredients = copies.0;
        for (text, cost) in &mut ingredients {
            *cost -= 9 * i32::from(words(text).skip(1).any(|word| unused.contains(&word)));
        }
        ingredients
    }

    fn copies(&self, ingredients: &mut Ingredients) {
        let is_copied = |it: &Node| {
            (it.is_simple_statement() && it.is(Kind::Statement) && !prints(*it)
                || it.is(Kind::If) && it.is_in_sequence())
                && it.text().lines().count() <= MOST_LINES
                && !is_frozen(*it)
                && !reads(*it)
        };
        let all: BTreeSet<String> =
            self.source.tree.nodes().filter(is_copied).map(Node::key).collect();
        for statement in self.source.tree.nodes().filter(is_copied) {
            // Not so in `a -> b`, `a << b` or `List<T>`.
            let orders = statement
                .subtree()
                .filter(|it| it.is_comparison() && it.operator().starts_with(['<', '>']));
            let only_compares = orders.count() == statement.text().matches(['<', '>']).count();
            ingredients.add(23, movable(statement));
            ingredients.add_all(22, self.with_other_half(statement));
            for mirrored in self.words.mirrors(statement) {
                let mirrored = movable_as(statement, &mirrored);
                // A copy for the opposite extreme needs its comparison reversed.
                let flipped: String = mirrored
                    .chars()
                    .map(|it| match it {
                        '<' if only_compares => '>',
                        '>' if only_compares => '<',
                        _ => it,
                    })
                    .collect();
                for text in [mirrored, flipped]
                    .into_iter()
                    .filter(|it| !all.contains(&it.split_whitespace().collect::<String>()))
                {
                    ingredients.add(22, text);
                }
            }
        }
    }

    /// A statement about one half of a pair, such as `cell[0]`, made to be about the other half.
    fn with_other_half(&self, statement: Node) -> Vec<String> {
        let mirrors =
            self.words.twins.iter().filter_map(|twins| self.words.mirrored(statement, twins));
        let texts = mirrors.chain([statement.text().into()]).filter(|text| !text.contains('\n'));
        let swap = |text: String| {
            [["[0]", "[1]"], ["[1]", "[0]"]]
                .map(|[from, to]| text.contains(from).then(|| text.replace(from, to)))
        };
        texts.flat_map(swap).flatten().collect()
    }

    /// A call of each function that is never called, with arguments named as its parameters are.
    fn first_calls(&self) -> Vec<(i32, String)> {
        let call = |function: Node<'t>| {
            let (name, body) = (function.function_name()?, function.child("body")?);
            let is_uncalled =
                self.source.tree.nodes().all(|it| it == name || it.text() != name.text());
            let header = function.subtree().filter(|it| it.id > name.id && it.id < body.id);
            let mut arguments: Vec<&str> =
                header.filter(|it| it.is_binding()).map(Node::text).collect();
            // A method is called on its own object.
            let own = self.source.language.spelling.receiver;
            let receiver = match arguments.first() {
                Some(&first) if first == own => format!("{}.", arguments.remove(0)),
                _ if function.is_a(Construct::MethodOfThis) => format!("{own}."),
                _ => String::new(),
            };
            let is_entry = name.tree.lexicon().entry_points.contains(&name.text());
            (is_uncalled && !is_entry && !body.subtree().any(prints))
                .then(|| (10, format!("{receiver}{}({})", name.text(), arguments.join(", "))))
        };
        self.source.tree.all(Kind::Function).filter_map(call).collect()
    }

    /// Steps, resets and copies of a number.
    fn updates(&self, variable: &Variable<'t>, ingredients: &mut Ingredients) {
        let name = variable.name.text();
        let scopes = &self.source.scopes;
        let initial = variable.initial_value().filter(|it| it.is_literal());
        if variable.is_constant()
            || !self.is_unambiguous(variable)
            || scopes.is_object(variable.name) && initial.is_none()
            || variable.shape.rank > 0
            || variable.shape.has_members
            || variable.name.has_parent(Kind::Loop)
        {
            return;
        }
        ingredients.add(23, self.infix(name, "=", initial.map_or("0", Node::text)));
        if let Some(opposite) =
            initial.and_then(|it| self.source.language.spelling.negation(it.text()))
        {
            // A flag that is never set to true probably lacks that assignment.
            let cost = if self.is_never_changed(variable) { 12 } else { 23 };
            ingredients.add(cost, self.infix(name, "=", opposite));
        } else if variable.shape.is_number() {
            self.steps(variable, ingredients);
            // Coordinates and bounds are reset together.
            for twins in &self.words.twins {
                let reset = |name: &str| self.infix(name, "=", initial.map_or("0", Node::text));
                if let Some(twin) =
                    self.words.mirrored(variable.name, twins).filter(|twin| twin.as_str() > name)
                {
                    ingredients.add(24, format!("{}; {}", reset(name), reset(&twin)));
                }
            }
        }
        if let Some(declaration) = variable.name.enclosing(Kind::Declaration) {
            let resets: Vec<String> = declaration
                .subtree()
                .filter(|it| {
                    it.is_binding()
                        && !scopes.is_object(*it)
                        && it.parent().is_some_and(|it| !it.is_a(Construct::ArrayDeclarator))
                })
                .map(|it| {
                    let initial = it
                        .parent()
                        .and_then(|it| it.child("value"))
                        .filter(|it| it.is(Kind::Number));
                    self.infix(it.text(), "=", initial.map_or("0", Node::text))
                })
                .collect();
            ingredients.add(25, resets.join("; "));
        }
    }

    /// Adds one to a number, or gives it another's value, or adds that.
    fn steps(&self, variable: &Variable<'t>, ingredients: &mut Ingredients) {
        let name = variable.name.text();
        let has_start = variable.initial_value().is_some_and(Node::is_literal)
            || variable.name.has_parent(Kind::Declaration);
        // A counter that is never changed probably lacks its increment.
        let is_stuck = has_start && self.is_never_changed(variable);
        let is_sum = self
            .mentions(name)
            .any(|it| it.field() == "left" && it.parent().is_some_and(|it| it.operator() == "+="));
        let is_answer = self.mentions(name).filter_map(Node::statement).any(prints);

        let cost = if is_stuck { 12 } else { 27 };
        let has_update = self.source.tree.all(Kind::Update).next().is_some();
        let step = if has_update { format!("{name}++") } else { self.infix(name, "+=", "1") };
        ingredients.add(cost, step);
        ingredients.add(cost + 8, self.infix(name, "-=", "1"));

        let variables = self.source.scopes.variables.iter();
        let is_number = |it: &&Variable<'t>| it.shape.is_number() && self.is_unambiguous(it);
        for other in variables.filter(is_number).filter(|it| it.name.text() != name) {
            let value = other.name.text();
            let cost = if are_alike(name, value) { 26 } else { 38 } - 12 * i32::from(is_stuck);
            ingredients.add(cost, self.infix(name, "=", value));
            let is_fixed =
                other.is_constant() && other.initial_value().is_none_or(Node::is_literal);
            let cost = match (is_sum, is_answer) {
                _ if is_fixed => cost + 2,
                (true, true) => 18,
                (true, false) | (false, true) => 22,
                (false, false) => cost + 2,
            };
            ingredients.add(cost, self.infix(name, "+=", value));
        }
    }

    /// Stores that switch off, or on, an element or a field that is tested, such as an apple.
    fn flag_stores(&self) -> Vec<(i32, String)> {
        let truths = self.source.language.spelling.booleans;
        let mut stores = Vec::new();
        for test in self.source.tree.nodes().filter(|it| it.is_test()) {
            let is_flag = |it: &Node| matches!(it.kind(), Kind::Index | Kind::Member);
            let operands: Vec<Node> = test.operands().collect();
            let (flag, values) = match operands[..] {
                _ if is_flag(&test) && self.source.language.has_numeric_flags => (test, ["0", "1"]),
                _ if is_flag(&test) => (test, truths),
                [flag, _] if is_flag(&flag) && test.operator().starts_with("==") => {
                    (flag, ["0", "-1"])
                }
                _ => continue,
            };
            stores.extend(
                (23..).zip(values).map(|(cost, it)| (cost, self.infix(flag.text(), "=", it))),
            );
        }
        stores
    }
}
