//! A type, as a declaration writes it.

use super::grammar::Construct;
use super::kind::{Kind, is_separator};
use super::tree::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type<'t> {
    /// As it is written, such as `long long` or `vector<int>`.
    pub base: &'t str,
    /// How many levels of arrays and pointers lie above that.
    pub rank: usize,
}

impl<'t> Type<'t> {
    /// That of a literal, or of what arithmetic gives.
    pub const NUMBER: Self = Self { base: "number", rank: 0 };
    /// Stands for whatever the library gives that is no number.
    pub(super) const OBJECT: Self = Self { base: "Object", rank: 0 };
    pub(super) const FUNCTION: Self = Self { base: "Function", rank: 0 };

    /// That of the variable which `name` introduces.
    pub(super) fn declared(name: Node<'t>) -> Option<Self> {
        let mut rank = 0;
        for above in name
            .lineage()
            .skip(1)
            .take_while(|it| !matches!(it.kind(), Kind::Block | Kind::Function | Kind::List))
        {
            let is_level =
                above.is_a(Construct::ArrayDeclarator) || above.is_a(Construct::PointerDeclarator);
            rank += usize::from(is_level);
            rank += above.child("dimensions").map_or(0, |it| Self::written(it.text()).rank);
            if let Some(written) = above.child("type").map(|it| Self::written(it.text())) {
                return Some(Self { rank: rank + written.rank, ..written });
            }
        }
        None
    }

    pub fn is_text(self) -> bool {
        self.rank == 0 && self.name().eq_ignore_ascii_case("string")
    }

    /// Whether it is one of the library's, and not an array or a record.
    pub fn is_container(self) -> bool {
        self.is_text() || self.rank == 0 && self.base.contains('<') && self.name() != "pair"
    }

    /// Without its namespace and its arguments.
    pub(super) fn name(self) -> &'t str {
        let head = self.base.split('<').next().unwrap_or_default();
        head.trim_end().rsplit(is_separator).next().unwrap_or_default()
    }

    /// What a subscript or a getter takes out of it.
    pub(super) fn element(self) -> Option<Self> {
        if let Some(rank) = self.rank.checked_sub(1) {
            return Some(Self { rank, ..self });
        }
        if self.is_text() {
            return Some(Self::written("char"));
        }
        let inside = self.base.split_once('<')?.1.strip_suffix('>')?;
        let mut depth = 0;
        let mut arguments = inside.split(|it| {
            depth += i32::from(it == '<') - i32::from(it == '>');
            it == ',' && depth == 0
        });
        let is_map = self.name().to_lowercase().ends_with("map");
        Some(Self::written(arguments.nth(usize::from(is_map))?))
    }

    pub(super) fn written(text: &'t str) -> Self {
        // A structure may be defined where its variable is declared.
        if text.contains('{') {
            return Self::OBJECT;
        }
        let base = text.trim_end_matches(['[', ']', ' ']);
        Self { base: base.trim(), rank: text[base.len()..].matches('[').count() }
    }
}
