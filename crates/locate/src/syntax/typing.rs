//! The types of expressions, as far as declarations show them.
//!
//! One variant that does not compile costs a second build of its whole batch, so edits avoid what
//! is known to be ill-typed. Where nothing is known, as in a script, anything goes.

use super::grammar::Construct;
use super::kind::Kind;
use super::scope::{Scopes, Variable};
use super::tree::Node;
use super::types::Type;

impl<'t> Scopes<'t> {
    pub fn type_of(&self, node: Node<'t>) -> Option<Type<'t>> {
        let node = Some(node.bare()).filter(|it| it.tree.lexicon().is_typed())?;
        let first = || self.type_of(node.operands().next()?);
        match (node.kind(), node.operator()) {
            (Kind::Name | Kind::Label, _) if node.is_binding() => Type::declared(node),
            (Kind::Name, _) => match self.resolve(node) {
                Some(variable) => Type::declared(variable.name),
                None => own_function(node).map(|_| Type::FUNCTION),
            },
            (Kind::Index, _) => first()?.element(),
            (Kind::Member, _) => self.type_of_member(node.operands().last()?),
            (Kind::Call, "new") => Some(Type::OBJECT),
            (Kind::Call, _) => self.type_of_call(node),
            // A pointer with an offset is a pointer, and a text with anything is a text.
            (Kind::Binary, sign @ ("+" | "-")) => {
                match Vec::from_iter(node.operands().filter(|&it| self.is_object(it)))[..] {
                    [_, _] if sign == "-" => Some(Type::NUMBER),
                    [object, ..] => self.type_of(object),
                    [] => Some(Type::NUMBER),
                }
            }
            (Kind::Number | Kind::Update, _)
            | (Kind::Unary, "-")
            | (Kind::Binary, "*" | "/" | "%") => Some(Type::NUMBER),
            (Kind::Text, _) => node.text().starts_with('"').then_some(Type::OBJECT),
            _ if node.is_a(Construct::Allocation) => Some(Type::OBJECT),
            (_, "&") if node.is_a(Construct::AddressOf) => {
                first().map(|it| Type { rank: it.rank + 1, ..it })
            }
            _ if node.is_a(Construct::AddressOf) => first()?.element(),
            _ => None,
        }
    }

    fn type_of_member(&self, label: Node<'t>) -> Option<Type<'t>> {
        let lexicon = label.tree.lexicon();
        match Vec::from_iter(self.fields(label.text()))[..] {
            [field] => Type::declared(field.name),
            _ if lexicon.sizes.contains(&label.text()) => Some(Type::NUMBER),
            _ => lexicon.objects.contains(&label.text()).then_some(Type::OBJECT),
        }
    }

    /// Most of the library's functions give no number, so one is taken to only if it is listed or is
    /// used beside a variable or a literal that is one.
    fn type_of_call(&self, call: Node<'t>) -> Option<Type<'t>> {
        let (name, lexicon) = (call.callee()?, call.tree.lexicon());
        if let Some(holder) = call.receiver().filter(|_| lexicon.getters.contains(&name.text())) {
            return self.type_of(holder)?.element();
        } else if let Some(function) = own_function(name) {
            return function.child("type").map(|it| Type::written(it.text()));
        }
        let is_macro = name.is(Kind::Name) && !name.text().contains(char::is_lowercase);
        let is_number = |it: Node<'t>| {
            matches!(it.kind(), Kind::Name | Kind::Number)
                && self.type_of(it).is_some()
                && !self.is_object(it)
        };
        let user = call.parent().filter(|it| it.is_comparison() || it.operator() == "=");
        let is_numeric =
            lexicon.numeric_calls.iter().chain(lexicon.sizes).any(|it| name.text().starts_with(it))
                || user.is_some_and(|it| it.operands().any(is_number));
        (!is_macro && self.resolve(name).is_none()).then_some(if is_numeric {
            Type::NUMBER
        } else {
            Type::OBJECT
        })
    }

    /// The fields of this name, in any class or structure.
    pub fn fields(&self, name: &str) -> impl Iterator<Item = &Variable<'t>> + use<'_, 't> {
        self.named(name).filter(|it| it.scope.is_a(Construct::Members))
    }

    /// Whether it is known to be something that arithmetic does not take.
    pub fn is_object(&self, node: Node<'t>) -> bool {
        let Some(known) = self.type_of(node) else { return false };
        let (name, lexicon) = (known.name(), node.tree.lexicon());
        let is_structure = || {
            let bodies = node.tree.nodes().filter(|it| it.is_a(Construct::Members));
            let names = |body: Node<'t>| {
                let alias = body.parent()?.parent()?.child("declarator");
                Some([body.parent()?.child("name"), alias])
            };
            bodies.filter_map(names).flatten().flatten().any(|it| it.text() == name)
        };
        // By custom a class has a capital and then small letters, unlike an alias such as `LL`.
        let is_class = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let is_number =
            lexicon.integer_types.contains(&name) || lexicon.other_numbers.contains(&name);
        known.rank > 0
            || known.base.contains('<')
            || lexicon.objects.contains(&name)
            || !is_number && (is_class || is_structure())
    }

    pub fn are_interchangeable(&self, one: Node<'t>, other: Node<'t>) -> bool {
        !self.is_object(one) && !self.is_object(other) || self.type_of(one) == self.type_of(other)
    }

    /// Whether the container may have a method of this name.
    pub fn may_call(&self, container: Node<'t>, method: &str) -> bool {
        let has = |words: &str, word: &str| words.split(' ').any(|it| it == word);
        let table = container.tree.lexicon().methods;
        self.type_of(container).is_none_or(|it| {
            let mut own = table.iter().filter(|row| has(row.0, it.name())).peekable();
            let is_known = own.peek().is_some() && table.iter().any(|row| has(row.1, method));
            it.rank == 0 && (!is_known || own.any(|row| has(row.1, method)))
        })
    }
}

fn own_function(name: Node<'_>) -> Option<Node<'_>> {
    name.tree.functions_named(name.text()).next()
}

#[cfg(all(test, feature = "compiled-languages"))]
mod tests {
    use super::*;
    use crate::languages;

    /// `check` is given each argument of the source's last call.
    fn for_arguments(id: &str, text: &str, check: impl for<'t> Fn(&Scopes<'t>, Node<'t>)) {
        let tree = languages::get(id).unwrap().parse(text).unwrap();
        let call = tree.all(Kind::Call).find(|it| it.text().starts_with("all(")).unwrap();
        assert!(call.arguments().count() > 1);
        call.arguments().for_each(|it| check(&Scopes::of(&tree), it));
    }

    #[test]
    fn only_what_is_known_to_be_no_number_is_an_object() {
        let cpp = "struct dot { int x; string s; } d; vector<vector<LL>> g; map<string, int> m; \
            int a[3][3], *p; queue<pair<int, int>> q; int by(int i, int j) { return 1; }";
        let java = "int[] a; int b[][]; List<int[]> rows; Map<String, Long> m; Node n; char c;";
        for (id, arguments, is_object) in [
            (
                "cpp",
                "d, d.s, g[0], a[1], a[1] + 2, p, q.front(), by, g.begin(), vector<int>(3), \"text\"",
                true,
            ),
            (
                "cpp",
                "d.x, g[0][1], m[\"k\"], a[1][1], *p, q.front().first, by(1, 2), g.end() - g.begin()",
                false,
            ),
            (
                "java",
                "a, b[0], rows.get(0), n, System.in, in.readLine(), new int[2], other()",
                true,
            ),
            (
                "java",
                "a[0], b[0][0], rows.get(0)[1], m.get(k), c, a.length, Long.parseLong(s)",
                false,
            ),
            ("python", "a, \"text\", [1], a.split()", false),
        ] {
            let text = match id {
                "cpp" => format!("{cpp} void f() {{ all({arguments}); }}"),
                "java" => format!("class A {{ {java} void f() {{ all({arguments}); }} }}"),
                _ => format!("a = []\nall({arguments})\n"),
            };
            for_arguments(id, &text, |scopes, it| {
                assert_eq!(scopes.is_object(it), is_object, "{}", it.text())
            });
        }
    }

    #[test]
    fn a_container_of_the_library_has_only_its_own_methods() {
        let text = "std::vector<int> v, all_v[3]; deque<int> d; Own o; void f() { all(v, all_v, all_v[0], d, o); }";
        for_arguments("cpp", text, |scopes, it| {
            assert_eq!(scopes.may_call(it, "pop_front"), ["d", "o"].contains(&it.text()));
            assert_eq!(scopes.may_call(it, "reserve"), it.text() != "all_v");
        });
    }
}
