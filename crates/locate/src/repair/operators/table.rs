//! Every edit operator.

use self::Sites::{Any, Expression, OfKind, Whole};
use super::generator::Generator;
use crate::syntax::{Kind, Node};

pub struct Operator {
    pub id: &'static str,
    /// That of its usual edit: the rarer the slip, the greater. Each edit adds its own surcharge.
    pub cost: i32,
    pub sentence: &'static str,
    pub(super) sites: Sites,
}

type Generate = for<'t> fn(&mut Generator<'_, 't>, Node<'t>);

/// Where an operator applies, and how it makes its edits there.
pub(super) enum Sites {
    /// Each node of an expression that is evaluated at run time.
    Expression(Generate),
    OfKind(Kind, Generate),
    Any(Generate),
    /// Once, after the others have seen every node.
    Whole(fn(&mut Generator)),
}

#[rustfmt::skip]
pub static OPERATORS: &[Operator] = &[
    Operator { id: "wrap-remainder", cost: 8, sites: Expression(|it, node| it.wrap_remainder(node)),
        sentence: "Keeps a remainder from being negative." },
    Operator { id: "reverse-difference", cost: 17, sites: Expression(|it, node| it.reverse_difference(node)),
        sentence: "Reverses a subtraction, or takes its absolute value." },
    Operator { id: "keep-extreme", cost: 14, sites: Expression(|it, node| it.keep_extreme(node)),
        sentence: "Stores the least or the greatest value so far, in place of the last." },
    Operator { id: "copy-formula", cost: 25, sites: Expression(|it, node| it.copy_formula(node)),
        sentence: "Uses the formula that another assignment to the variable has." },
    Operator { id: "change-equals", cost: 2, sites: Expression(|it, node| it.change_equals(node)),
        sentence: "Puts `==` for `=` in a test, and `=` for `==` in a statement." },
    Operator { id: "change-sign", cost: 10, sites: Expression(|it, node| it.change_sign(node)),
        sentence: "Puts one sign for another, such as `<=` for `<`." },
    Operator { id: "change-number", cost: 11, sites: Expression(|it, node| it.change_number(node)),
        sentence: "Puts a nearby number, a limit or a variable for a number." },
    Operator { id: "change-word", cost: 14, sites: Expression(|it, node| it.change_word(node)),
        sentence: "Puts one letter or quoted word for another." },
    Operator { id: "negate-boolean", cost: 13, sites: Expression(|it, node| it.negate_boolean(node)),
        sentence: "Exchanges true and false." },
    Operator { id: "change-infinity", cost: 13, sites: Expression(|it, node| it.change_infinity(node)),
        sentence: "Starts a least or greatest value at 0, in place of infinity." },
    Operator { id: "change-name", cost: 12, sites: Expression(|it, node| it.edit_name(node)),
        sentence: "Puts one variable, field or function for another." },
    Operator { id: "unwrap", cost: 15, sites: Expression(|it, node| it.unwrap(node)),
        sentence: "Replaces an expression by one of its parts." },
    Operator { id: "reorder", cost: 12, sites: Expression(|it, node| it.reorder(node)),
        sentence: "Exchanges two arguments, items or subscripts." },
    Operator { id: "shift", cost: 19, sites: Expression(|it, node| it.shift(node)),
        sentence: "Adds to a value, negates it or doubles it." },
    Operator { id: "negate-test", cost: 22, sites: Any(|it, node| it.negate_test(node)),
        sentence: "Negates a test that is no comparison." },
    Operator { id: "loop-forever", cost: 17, sites: Expression(|it, node| it.loop_forever(node)),
        sentence: "Drops the bound of a loop." },
    Operator { id: "guard-condition", cost: 22, sites: Expression(|it, node| it.guard_condition(node)),
        sentence: "Keeps a condition from reading past the end of a container." },
    Operator { id: "extend-condition", cost: 14, sites: Expression(|it, node| it.extend_condition(node)),
        sentence: "Joins one more test to a condition." },
    Operator { id: "enlarge-array", cost: 16, sites: Any(|it, node| it.enlarge_array(node)),
        sentence: "Makes an array or a macro's constant larger." },
    Operator { id: "widen-type", cost: 6, sites: Any(|it, node| it.widen_type(node)),
        sentence: "Gives integers a wider type." },
    Operator { id: "change-keyword", cost: 16, sites: OfKind(Kind::Token, |it, node| it.change_keyword(node)),
        sentence: "Exchanges `break` and `continue`, or `if` and `elif`." },
    Operator { id: "delete-statement", cost: 23, sites: Any(|it, node| it.delete_statement(node)),
        sentence: "Deletes a statement." },
    Operator { id: "move-statement", cost: 21, sites: Any(|it, node| it.move_statement(node)),
        sentence: "Moves a statement past its neighbours, or into or out of a block." },
    Operator { id: "complete-branch", cost: 12, sites: Any(|it, node| it.complete_branch(node)),
        sentence: "Gives a block the statement that its counterpart has." },
    Operator { id: "continue-alike", cost: 12, sites: OfKind(Kind::Block, |it, node| it.continue_alike(node)),
        sentence: "Adds the statement that goes with this one elsewhere." },
    Operator { id: "start-like-twin", cost: 13, sites: OfKind(Kind::Block, |it, node| it.start_like_twin(node)),
        sentence: "Starts a variable at the value of its twin for the other axis." },
    Operator { id: "add-origin", cost: 14, sites: OfKind(Kind::Block, |it, node| it.add_origin(node)),
        sentence: "Adds a call for the origin to a run of like calls." },
    Operator { id: "start-with-item", cost: 12, sites: OfKind(Kind::Call, |it, node| it.start_with_first_item(node)),
        sentence: "Puts a first item into a list that starts empty." },
    Operator { id: "avoid-pitfall", cost: 8, sites: Any(|it, node| it.avoid_pitfalls(node)),
        sentence: "Rewrites code that misleads in this language." },
    Operator { id: "mend-text", cost: 8, sites: OfKind(Kind::Text, |it, node| it.mend_text(node)),
        sentence: "Mends a line end, or separates the numbers of a key." },
    Operator { id: "unshadow", cost: 6, sites: OfKind(Kind::Declaration, |it, node| it.unshadow(node)),
        sentence: "Assigns to a variable, in place of declaring one that hides it." },
    Operator { id: "add-sentinel", cost: 17, sites: Any(|it, node| it.add_sentinel(node)),
        sentence: "Adds a last event, so late that it never comes." },
    Operator { id: "wrap-step", cost: 15, sites: Whole(|it| it.wrap_steps()),
        sentence: "Keeps a number that goes round, such as a heading, in its range." },
    Operator { id: "replace-statement", cost: 19, sites: OfKind(Kind::Statement, |it, node| it.replace_statement(node)),
        sentence: "Replaces a statement by one about the same variable or its twin." },
    Operator { id: "fill-branch", cost: 17, sites: OfKind(Kind::Block, |it, node| it.fill_branch(node)),
        sentence: "Puts a statement into a branch that does nothing." },
    Operator { id: "add-jump", cost: 22, sites: Any(|it, node| it.add_jump(node)),
        sentence: "Ends a block with `break` or `continue`." },
    Operator { id: "insert-statement", cost: 21, sites: Any(|it, node| it.insert_statements(node)),
        sentence: "Inserts a statement that is made of the program's own parts." },
    Operator { id: "repeat-in-line", cost: 2, sites: Whole(|it| it.repeat_in_lines()),
        sentence: "Makes one of the edits above everywhere in a line, at that edit's cost and this." },
];
