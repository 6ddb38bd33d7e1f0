//! Mutant schemata: many edits in one program, of which a number chosen at run time selects one.
//!
//! Every loop and recursion takes fuel, so that a variant which never ends costs no more than a few runs.

use std::collections::BTreeMap;

use super::edit::Edit;
use crate::languages::{Language, Variants};
use crate::source::Source;
use crate::syntax::{Change, Construct, Kind, Node, Splice, spliced};

/// Ends each line that belongs to a variant, and is followed by its number.
const MARK: &str = "//gw:";

pub struct Schema {
    pub text: String,
}

/// A place at which the program switches between variants. At one position, they go in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Switch {
    /// Statements are added after the node, or else before it.
    Gap {
        is_before: bool,
    },
    /// The statement is skipped.
    Skip,
    Statement,
    Expression,
}

impl Schema {
    /// The edits are the variants from 1 on, and variant 0 is the source as it is.
    pub fn of(source: &Source, edits: &[&Edit]) -> Self {
        let tree = source.tree;
        let mut switches: BTreeMap<(usize, Switch), BTreeMap<usize, Vec<Splice>>> = BTreeMap::new();
        for (edit, number) in edits.iter().zip(1..) {
            for change in &edit.changes {
                let Some((node, switch)) = switch(source, change) else { continue };
                let splice = match change {
                    Change::Replace(id, text) => {
                        let (span, start) = (tree.node(*id).span(), node.span().start);
                        Splice::new(span.start - start..span.end - start, text)
                    }
                    Change::Insert(_, text) => Splice::at(0, text),
                    Change::Delete(_) if switch == Switch::Skip => Splice::at(0, ""),
                    Change::Delete(_) => Splice::new(0..node.text().len(), ""),
                };
                switches
                    .entry((node.id, switch))
                    .or_default()
                    .entry(number)
                    .or_default()
                    .push(splice);
            }
        }
        let mut splices = ticks(source);
        splices.extend(
            switches.iter().map(|(&(id, switch), variants)| {
                switching(source, tree.node(id), switch, variants)
            }),
        );
        if let Variants::Switched { leniency, .. } = source.language.variants {
            splices.extend(leniency(tree));
        }
        Self { text: source.language.with_runtime(&spliced(&tree.text, &splices)) }
    }

    /// The numbers of the variants on whose lines a compiler's `errors` are. An error at the start
    /// of a switch counts against all of that switch's variants.
    pub fn refused(&self, name: &str, errors: &str) -> Vec<usize> {
        let (numbers, mut refused) = (self.numbers(), Vec::new());
        for (index, message) in messages(name, errors) {
            match numbers.get(index..) {
                Some([Some(number), ..]) => refused.push(*number),
                Some([None, later @ ..]) if message.contains("error") => {
                    refused.extend(later.iter().map_while(|&it| it))
                }
                _ => {}
            }
        }
        refused
    }

    /// For each error, the last variant that comes no later than it.
    pub fn nearest(&self, name: &str, errors: &str) -> Vec<usize> {
        let numbers = self.numbers();
        let errors = messages(name, errors).filter(|it| it.1.contains("error"));
        errors.filter_map(|it| numbers.get(..=it.0)?.iter().rev().find_map(|&it| it)).collect()
    }

    /// By line: the variant that it belongs to.
    fn numbers(&self) -> Vec<Option<usize>> {
        self.text.lines().map(|line| line.rsplit_once(MARK)?.1.parse().ok()).collect()
    }
}

/// Each thing that a compiler says of the file `name`, after the index of the line.
fn messages<'e>(name: &str, errors: &'e str) -> impl Iterator<Item = (usize, &'e str)> {
    let extension = format!(".{}:", name.rsplit('.').next().unwrap_or(name));
    errors.lines().filter_map(move |line| {
        let message = line.split_once(&extension)?.1;
        Some((message.split(':').next()?.parse::<usize>().ok()?.checked_sub(1)?, message))
    })
}

/// Whether the edit can be a variant. If not, it needs a build of its own.
pub fn is_switchable(source: &Source, edit: &Edit) -> bool {
    matches!(source.language.variants, Variants::Loaded(_))
        || edit.changes.iter().all(|change| switch(source, change).is_some())
}

/// The insertions that make each loop and each recursion take fuel.
pub fn ticks(source: &Source) -> Vec<Splice> {
    let tick = format!("{}tick", source.language.prefix);
    let of_function = |function: Node| {
        let (name, body) =
            (function.function_name()?, function.child("body").filter(|it| it.is(Kind::Block))?);
        body.subtree().filter_map(Node::callee).find(|it| it.text() == name.text())?;
        let is_constant = |it: Node| {
            it.text().split(' ').any(|word| it.tree.lexicon().compile_time_marks.contains(&word))
                && it.id < name.id
        };
        let first = body.statements().next().filter(|_| !function.children().any(is_constant))?;
        match source.language.has_braces {
            true => (!function.is_a(Construct::Constructor))
                .then(|| Splice::at(body.span().start + 1, format!("{tick}();"))),
            false => first.margin().trim().is_empty().then(|| {
                Splice::at(
                    first.span().start - first.margin().len(),
                    format!("{}{tick}()\n", first.margin()),
                )
            }),
        }
    };
    let in_functions = source.tree.all(Kind::Function).filter_map(of_function);
    let bodies = source.tree.all(Kind::Loop).filter_map(|it| it.child("body"));
    let without_braces = bodies.filter(|it| !it.is(Kind::Block));
    let before =
        without_braces.map(|it| Splice::at(it.span().start, format!("if(!{tick}()){{}}else ")));
    calls_in_loops(source, &tick).into_iter().chain(before).chain(in_functions).collect()
}

/// The text with a call of `function` in each turn of each loop. Every line keeps its number.
pub fn with_call_in_loops(
    language: &'static Language,
    text: &str,
    function: &str,
) -> Option<String> {
    let tree = language.parse(text)?;
    Some(spliced(&tree.text, &calls_in_loops(&Source::new(language, &tree), function)))
}

fn calls_in_loops(source: &Source, function: &str) -> Vec<Splice> {
    let tick = format!("{function}()");
    let of_loop = |node: Node| match source.language.has_braces {
        true => node
            .child("body")
            .filter(|it| it.is(Kind::Block))
            .map(|it| Splice::at(it.span().start + 1, format!("{tick};"))),
        false => {
            node.child("condition").map(|it| Splice::at(it.span().start, format!(" {tick} and ")))
        }
    };
    source.tree.all(Kind::Loop).filter_map(of_loop).collect()
}

/// The node that is switched to make this change.
fn switch<'t>(source: &Source<'t>, change: &Change) -> Option<(Node<'t>, Switch)> {
    let node = match *change {
        Change::Insert(gap, _) => {
            return Some((source.tree.node(gap.anchor), Switch::Gap { is_before: !gap.is_after }));
        }
        Change::Delete(id) => {
            let statement = source.tree.node(id);
            return Some((
                statement,
                if statement.is_simple_statement() { Switch::Statement } else { Switch::Skip },
            ));
        }
        Change::Replace(id, _) => source.tree.node(id),
    };
    if let Some(statement) = node.statement().filter(|it| !it.is(Kind::Declaration)) {
        return Some((statement, Switch::Statement));
    }
    let is_constant = node.enclosing(Kind::Declaration).is_some_and(|declaration| {
        let lexicon = node.tree.lexicon();
        let says = |marks: &[&str]| {
            declaration.subtree().any(|it| it.is(Kind::Token) && marks.contains(&it.text()))
        };
        says(lexicon.compile_time_marks)
            || says(lexicon.constant_marks)
                && node.enclosing(Kind::List).is_none()
                && node.enclosing(Kind::Block).is_none()
    });
    let computes_globals =
        matches!(source.language.variants, Variants::Switched { computes_globals: true, .. });
    let is_local = node.enclosing(Kind::Block).is_some_and(|it| it.id > 0);
    let is_whole = |it: &Node| {
        let is_clause = matches!(it.field(), "update" | "initializer")
            && !it.is(Kind::Declaration)
            && source.language.has_free_clauses;
        let is_value = is_clause
            || it.is_under(Construct::ArraySize)
            || it.field() == "value" && !it.has_parent(Kind::Parentheses)
            || it.has_parent(Kind::List)
            || it.has_parent(Kind::Arguments)
                && it.parent().is_some_and(|it| it.field() == "value");
        (it.is_condition() && !it.bracketed().has_parent(Kind::Ternary) || is_value)
            && !matches!(it.kind(), Kind::List | Kind::Arguments | Kind::Token)
    };
    // The outermost, so that no two switches overlap.
    let whole = node
        .lineage()
        .take_while(|it| !matches!(it.kind(), Kind::Block | Kind::If | Kind::Loop | Kind::Switch))
        .filter(is_whole)
        .last()?;
    let is_plain = !whole.subtree().any(|it| {
        it.is(Kind::Block)
            || it.is_binding() && it.enclosing(Kind::Function) == whole.enclosing(Kind::Function)
    });
    (is_plain && node.is_dynamic() && !is_constant && (is_local || computes_globals))
        .then_some((whole, Switch::Expression))
}

fn switching(
    source: &Source,
    node: Node,
    switch: Switch,
    variants: &BTreeMap<usize, Vec<Splice>>,
) -> Splice {
    let selected = format!("{}variant()", source.language.prefix);
    let numbers: Vec<usize> = variants.keys().copied().collect();
    let runs = numbers.chunk_by(|one, next| one + 1 == *next);
    let is_any = runs
        .map(|run| format!("{selected}>={}&&{selected}<={}", run[0], run[run.len() - 1]))
        .collect::<Vec<_>>()
        .join("||");
    let is_conditional = switch == Switch::Expression && source.language.has_ternary;
    let original = if matches!(switch, Switch::Gap { .. }) { "" } else { node.text() };
    // g++ takes seconds and gigabytes over a long chain of `?:` whose arms have `&&` in them.
    let is_test =
        is_conditional && (node.is_condition() || node.is(Kind::Binary) && node.is_logical());
    let mut chain = String::new();
    for (number, splices) in variants {
        let text = spliced(original, splices);
        let arm = if is_test {
            format!("{selected}=={number}&&({text}\n)||")
        } else if is_conditional {
            format!("{selected}=={number}?({text}\n):")
        } else {
            format!("if({selected}=={number}){{{text}\n}}else ")
        };
        chain.extend(arm.lines().map(|line| format!("{line} {MARK}{number}\n")));
    }
    match switch {
        Switch::Skip => Splice::at(node.span().start, format!("if({is_any}){{}}else ")),
        Switch::Gap { is_before } => {
            let position = if is_before { node.span().start } else { node.span().end };
            Splice::at(position, format!("if({is_any}){{\n{chain}{{}}}}"))
        }
        _ if is_test => {
            Splice::new(node.span(), format!("(!({is_any})?!!({original}):\n{chain}0>0)"))
        }
        _ if is_conditional => {
            Splice::new(node.span(), format!("(!({is_any})?({original}):\n{chain}({original}))"))
        }
        Switch::Expression => Splice::new(
            node.span(),
            format!("(if({is_any}){{\n{chain}{{{original}}}}}else{{{original}}})"),
        ),
        Switch::Statement => Splice::new(
            node.span(),
            format!("{{if({is_any}){{\n{chain}{{{original}}}}}else{{{original}}}}}"),
        ),
    }
}
