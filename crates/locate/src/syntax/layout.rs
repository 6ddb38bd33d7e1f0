//! Where a source's layout promises one nesting, and its punctuation makes another.

use super::grammar::Construct;
use super::kind::Kind;
use super::tree::Node;

impl<'t> Node<'t> {
    /// The body that an `if` or a loop ends with, unless that is in braces or is another of them.
    pub fn bare_body(self) -> Option<Self> {
        let last = self.children().last().filter(|_| self.is_control())?;
        let body = match last.is_a(Construct::StatementHolder) {
            true => last.children().last()?,
            false => last,
        };
        let is_body = matches!(last.field(), "body" | "consequence" | "alternative");
        (is_body && !body.is(Kind::Block) && !body.is_control()).then_some(body)
    }

    /// The statements that come after it, and after whatever it is the last body of.
    pub fn followers(self) -> impl Iterator<Item = Self> {
        let ends_here = move |it: &Self| it.span().end == self.span().end;
        let whole = self.lineage().take_while(ends_here).find(|it| it.is_in_sequence());
        let siblings = whole.and_then(Self::parent).into_iter().flat_map(Self::statements);
        siblings.filter(move |it| it.span().start >= self.span().end)
    }

    /// Whether it begins its line, further in than the line of `other` begins.
    pub fn is_indented_under(self, other: Self) -> bool {
        let (own, outer) = (self.margin(), other.margin());
        let outer = &outer[..outer.len() - outer.trim_start().len()];
        own.trim().is_empty() && own.len() > outer.len() && own.starts_with(outer)
    }

    /// Whether its whole body is a semicolon at the end of its header. One on a line of its own is the
    /// usual way to write an empty body on purpose.
    pub fn has_empty_body(self) -> bool {
        self.bare_body().is_some_and(|it| it.text() == ";" && !it.margin().trim().is_empty())
    }

    /// Whether its body is empty, and what follows looks like the body that was meant.
    pub fn has_stray_semicolon(self) -> bool {
        let looks_like_body = |it: Self| it.is(Kind::Block) || it.is_indented_under(self);
        self.has_empty_body() && self.followers().next().is_some_and(looks_like_body)
    }
}

#[cfg(all(test, feature = "compiled-languages"))]
mod tests {
    use crate::languages;

    #[test]
    fn a_semicolon_is_stray_only_before_what_looks_like_a_body() {
        for (id, body, is_stray) in [
            ("c", "for (;n--;);\n{ f(); }", true),
            ("c", "while (n--);\n  f();", true),
            ("c", "if (n) f(); else;\n  g();", true),
            ("java", "if (n > 0);\n  f();", true),
            ("javascript", "if (n);\n{ f(); }", true),
            ("c", "while (s[n++]);\nf();", false),
            ("c", "while (s[n++])\n  ;\n{ f(); }", false),
            ("c", "do f(); while (n--);\n  g();", false),
        ] {
            let text = match id {
                "c" => format!("int main() {{\n{body}\n}}"),
                "java" => format!("class A {{ void f() {{\n{body}\n}} }}"),
                _ => body.into(),
            };
            let tree = languages::get(id).unwrap().parse(&text).unwrap();
            assert_eq!(tree.nodes().any(|it| it.has_stray_semicolon()), is_stray, "{body}");
        }
    }
}
