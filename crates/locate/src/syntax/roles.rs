//! What part a node plays in its program.

use super::grammar::Construct;
use super::kind::{Kind, words};
use super::tree::{Node, Tree};

const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in"];
const CONNECTIVES: &[&str] = &["&&", "||", "and", "or"];

impl Tree {
    /// There are several if the name is overloaded.
    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = Node<'_>> {
        let is_named = move |it: &Node| it.function_name().is_some_and(|it| it.text() == name);
        self.all(Kind::Function).filter(is_named)
    }
}

impl<'t> Node<'t> {
    /// Each name in the tree that is spelled like this node.
    pub fn namesakes(self) -> impl Iterator<Item = Self> {
        self.tree.all(Kind::Name).filter(move |it| it.text() == self.text())
    }

    pub fn is_under(self, construct: Construct) -> bool {
        self.parent().is_some_and(|it| it.is_a(construct))
    }

    /// What is inside its parentheses, if it has any.
    pub fn bare(self) -> Self {
        match self.operands().last() {
            Some(inner) if self.is(Kind::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    /// Itself with the parentheses around it.
    pub fn bracketed(self) -> Self {
        self.parent().filter(|it| it.is(Kind::Parentheses)).map_or(self, Self::bracketed)
    }

    /// Whether it stands in a block or a case, so that another statement can stand beside it.
    pub fn is_in_sequence(self) -> bool {
        let is_label = self.field() == "value" || self.is_a(Construct::CaseLabel);
        !self.is(Kind::Token)
            && !is_label
            && [Kind::Block, Kind::Case].iter().any(|&it| self.has_parent(it))
    }

    /// A statement that holds no other statement, and is run where it stands.
    pub fn is_simple_statement(self) -> bool {
        let is_body = matches!(self.field(), "body" | "consequence" | "alternative")
            || self.is_under(Construct::StatementHolder)
            || self.is_under(Construct::CaseRule)
                && self.operands().any(|it| matches!(it.kind(), Kind::Assignment | Kind::Update));
        matches!(self.kind(), Kind::Statement | Kind::Jump | Kind::Declaration)
            && (is_body || self.is_in_sequence())
            && !self.subtree().any(|it| it.is(Kind::Block) || it.is_error())
    }

    /// The simple statement that it is part of.
    pub fn statement(self) -> Option<Self> {
        self.lineage().take_while(|it| !it.is(Kind::Block)).find(|it| it.is_simple_statement())
    }

    /// Whether it is an `if`, a loop or a `switch`.
    pub fn is_control(self) -> bool {
        matches!(self.kind(), Kind::If | Kind::Loop | Kind::Switch)
    }

    /// The statement, the control header or the definition that it is evaluated as part of.
    pub fn unit(self) -> Self {
        let header = || self.lineage().find(|it| it.is_control() || it.is(Kind::Function));
        self.statement().or_else(header).or(self.enclosing(Kind::Declaration)).unwrap_or(self)
    }

    /// All that is below it, but for its bodies and branches.
    pub fn head(self) -> impl Iterator<Item = Self> + Clone {
        let is_body = |it: &Self| matches!(it.field(), "body" | "consequence" | "alternative");
        self.children().filter(move |it| !is_body(it)).flat_map(Self::subtree)
    }

    /// The statements of a block or a case.
    pub fn statements(self) -> impl Iterator<Item = Self> + Clone {
        self.operands().filter(|child| child.is_in_sequence())
    }

    /// Whether it is the whole condition of an `if`, a loop or a conditional expression.
    pub fn is_condition(self) -> bool {
        let whole = self.bracketed();
        !matches!(self.kind(), Kind::Parentheses | Kind::Token)
            && whole.parent().is_some_and(|parent| match parent.kind() {
                Kind::If | Kind::Loop => whole.field() == "condition",
                // Python puts the condition in the middle, and gives it no name.
                Kind::Ternary => {
                    parent.child("condition").or(parent.operands().nth(1)) == Some(whole)
                }
                _ => false,
            })
    }

    pub fn is_literal(self) -> bool {
        matches!(self.kind(), Kind::Number | Kind::Boolean | Kind::Text)
    }

    pub fn is_comparison(self) -> bool {
        self.is(Kind::Binary) && COMPARISONS.contains(&self.operator())
    }

    /// Whether it is an and, an or, or a not.
    pub fn is_logical(self) -> bool {
        match self.kind() {
            Kind::Binary => CONNECTIVES.contains(&self.operator()),
            Kind::Unary => matches!(self.operator(), "!" | "not"),
            _ => false,
        }
    }

    /// Whether it is one of the smallest parts of a condition.
    pub fn is_test(self) -> bool {
        let is_operand = self.bracketed().parent().is_some_and(Self::is_logical);
        !self.is_logical()
            && !matches!(
                self.kind(),
                Kind::Parentheses | Kind::Token | Kind::Boolean | Kind::Number
            )
            && (self.is_comparison() || is_operand || self.is_condition())
    }

    /// A test with the `not` before it, if it has one, and what that whole comes to. A reader takes the two as one.
    pub fn with_negation(self, outcome: bool) -> (Self, bool) {
        match self.bracketed().parent().filter(|it| it.is(Kind::Unary) && it.is_logical()) {
            Some(negation) => negation.with_negation(!outcome),
            None => (self, outcome),
        }
    }

    /// Whether it is stored into, or may be.
    pub fn is_target(self) -> bool {
        let whole = self.bracketed();
        whole.parent().is_some_and(|parent| match parent.kind() {
            Kind::List => parent.is_target(),
            Kind::Update => true,
            _ if parent.is_a(Construct::Delete) => true,
            Kind::Assignment | Kind::Loop => whole.field() == "left",
            _ if parent.is_a(Construct::Comprehension) => whole.field() == "left",
            _ if parent.is_a(Construct::AddressOf) => parent.operator() == "&",
            Kind::Unary => parent.operator() == "delete",
            Kind::Binary => {
                whole.field() == "right" && parent.operator() == ">>" && parent.names_input_stream()
            }
            _ => false,
        })
    }

    pub fn names_input_stream(self) -> bool {
        words(self.text()).any(|it| Some(it) == self.tree.lexicon().input_stream)
    }

    /// Whether it is what is indexed, called, or asked for a member.
    pub fn is_base(self) -> bool {
        self.parent().is_some_and(|parent| {
            matches!(parent.kind(), Kind::Index | Kind::Member | Kind::Call)
                && parent.operands().next() == Some(self)
        })
    }

    /// Whether it is evaluated when the program runs, and need not be a constant.
    pub fn is_dynamic(self) -> bool {
        !self.lineage().any(|node| {
            let is_selector = matches!(node.field(), "size" | "length" | "type")
                || node.field() == "value" && node.has_parent(Kind::Case)
                || node.field() == "condition" && node.is_under(Construct::Directive);
            is_selector || node.is_a(Construct::Static) || node.is_error()
        })
    }

    /// The name of the function or method that a call calls.
    pub fn callee(self) -> Option<Self> {
        let called = self
            .operands()
            .take_while(|it| !it.is(Kind::Arguments) && !it.is_a(Construct::MacroArguments))
            .last();
        called.filter(|_| self.is(Kind::Call))?.subtree().next_back()
    }

    /// The name that a function is defined under.
    pub fn function_name(self) -> Option<Self> {
        let declared = || {
            self.child("declarator")?
                .subtree()
                .find(|it| matches!(it.kind(), Kind::Name | Kind::Label))
        };
        self.child("name").or_else(declared).or_else(|| self.parent()?.child("name"))
    }

    /// The object whose method a call calls.
    pub fn receiver(self) -> Option<Self> {
        let member = self.child("function").filter(|it| it.is(Kind::Member));
        member
            .and_then(|it| it.operands().next())
            .or(self.child("object"))
            .filter(|_| self.is(Kind::Call))
    }

    /// Whether it is a call that takes an item out of a container.
    pub fn is_removal(self) -> bool {
        let removers = self.tree.lexicon().removers;
        self.callee().is_some_and(|it| removers.iter().any(|start| it.text().starts_with(start)))
    }

    pub fn arguments(self) -> impl Iterator<Item = Self> {
        self.operands().filter(|it| it.is(Kind::Arguments)).flat_map(Self::operands)
    }

    /// For `a[i][j]`: `a`, and then `i` and `j`.
    pub fn subscripts(self) -> (Self, Vec<Self>) {
        match (self.operands().next(), self.operands().last()) {
            (Some(base), Some(last)) if self.is(Kind::Index) => {
                let (array, mut subscripts) = base.subscripts();
                subscripts.push(last);
                (array, subscripts)
            }
            _ => (self, Vec::new()),
        }
    }

    /// The value of a whole number, which may be written as `1e9` or `100LL`.
    pub fn integer(self) -> Option<i64> {
        let digits =
            self.text().trim_end_matches(['l', 'L', 'u', 'U', 'n']).replace(['_', '\''], "");
        let rounded =
            || digits.parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as i64);
        digits.parse().ok().or_else(rounded).filter(|_| self.is(Kind::Number))
    }

    /// What is between the quotes of a string or a character.
    pub fn quoted(self) -> Option<&'t str> {
        self.is(Kind::Text).then(|| self.text().trim_matches(['"', '\'', '`']))
    }
}
