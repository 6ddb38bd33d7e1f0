//! Holds the formats of `scanf` and `printf` against the declared types of their arguments.

use crate::languages::pitfall::{CERTAIN, Pitfalls};
use crate::syntax::{Change, Construct, Kind, Node, Scopes, Splice, Tree, Type, spliced};

/// Each type, the conversion that reads it, and the others that do.
const CONVERSIONS: &[(&str, &str, &[&str])] = &[
    ("char", "c", &["hhd"]),
    ("int", "d", &["i", "u", "x", "X", "o", "n"]),
    ("long long", "lld", &["lli", "llu", "llx", "ld", "I64d", "Ld"]),
    ("float", "f", &["e", "g"]),
    ("double", "lf", &["le", "lg"]),
];

/// The changes that one call needs, and the id of what is wrong with it.
type Mending = (&'static str, Vec<Change>);

pub fn check_call<'t>(found: &mut Pitfalls<'_, 't>, call: Node<'t>) {
    if let Some((id, changes)) = mending(found.scopes, call) {
        found.add_fault(id, changes);
    }
}

/// Whoever makes such a slip tends to make it in every call.
pub fn check_all<'t>(found: &mut Pitfalls<'_, 't>, root: Node<'t>) {
    let all: Vec<Mending> = root.subtree().filter_map(|it| mending(found.scopes, it)).collect();
    if all.len() > 1 {
        found.add(CERTAIN + 1, Vec::from_iter(all.into_iter().flat_map(|it| it.1)));
    }
}

fn mending<'t>(scopes: &Scopes<'t>, call: Node<'t>) -> Option<Mending> {
    let is_read = match call.callee()?.text() {
        "scanf" => true,
        "printf" => false,
        _ => return None,
    };
    let mut arguments = call.arguments();
    let format = arguments.next().filter(|it| it.is(Kind::Text))?;
    let (mut changes, mut splices) = (Vec::new(), Vec::new());
    for (written, argument) in conversions(format.text(), is_read)?.into_iter().zip(arguments) {
        let known = scopes.type_of(argument).filter(|it| !is_redefined(call.tree, it.base));
        let Some(Type { base, rank }) = known else { continue };
        let element = base.trim_end_matches(" int");
        let Some(&(_, usual, others)) = CONVERSIONS.iter().find(|it| it.0 == element) else {
            continue;
        };
        if is_read && rank == 0 {
            changes.push(Change::replace(argument, format!("&{}", argument.text())));
        }
        let is_real = |conversion: &str| conversion.ends_with(['f', 'e', 'g']);
        let fits = match is_read {
            true => {
                rank > 1
                    || [usual, "s", "["].contains(&&*written.text)
                    || others.contains(&&*written.text)
            }
            // Small types are promoted, so only an integer and a real number cannot stand for each other.
            false => rank > 0 || is_real(usual) == is_real(&written.text),
        };
        splices.extend((!fits).then(|| Splice::new(written.span, usual)));
    }
    let id = if changes.is_empty() { "mismatches-format" } else { "lacks-address" };
    if !splices.is_empty() {
        changes.insert(0, Change::replace(format, spliced(format.text(), &splices)));
    }
    (!changes.is_empty()).then_some((id, changes))
}

/// As by `#define int long long`.
fn is_redefined(tree: &Tree, name: &str) -> bool {
    let macros = tree.nodes().filter(|it| it.is_a(Construct::Macro));
    macros.filter_map(|it| it.child("name")).any(|it| it.text() == name)
}

/// The size and the letter of each conversion that takes an argument. `None` if a width takes one too,
/// or a macro gives the letter.
fn conversions(format: &str, is_read: bool) -> Option<Vec<Splice>> {
    let (mut all, mut rest) = (Vec::new(), format);
    while let Some((_, options)) = rest.split_once('%') {
        let size = options.trim_start_matches(|it| "-+ #*.0123456789".contains(it));
        let letter = size.trim_start_matches(|it| "hlLzI64".contains(it));
        rest = letter.get(1..)?;
        let span = format.len() - size.len()..format.len() - rest.len();
        let has_star = options[..options.len() - size.len()].contains('*');
        let is_plain = letter.starts_with(|it: char| it.is_ascii_alphabetic() || "%[".contains(it));
        (is_plain && (is_read || !has_star)).then_some(())?;
        if !has_star && !letter.starts_with('%') {
            all.push(Splice::new(span.clone(), &format[span]));
        }
    }
    Some(all)
}

#[cfg(test)]
mod tests {
    use crate::languages;
    use crate::source::Source;

    #[test]
    fn only_a_call_that_is_certainly_wrong_is_a_fault() {
        let language = languages::get("cpp").unwrap();
        let declarations =
            "struct P { float x; } *p; int n, *q, a[3][3]; char s[9]; double r; ll big;";
        for (head, call, fault) in [
            ("", r#"scanf("%d", a[0][1])"#, Some("lacks-address")),
            ("", r#"scanf("%f", (p->x))"#, Some("lacks-address")),
            ("", r#"scanf("%*c%f", &r)"#, Some("mismatches-format")),
            ("", r#"printf("%%%d", r)"#, Some("mismatches-format")),
            ("", r#"scanf("%d %1d %8s %[^\n] %lld", q, a[1], s, s, &big)"#, None),
            ("", r#"printf("%c %d %.2lf %s %d", n, s[0], p->x, s, (int) r)"#, None),
            ("", r#"printf("%*d %f", n, n, r)"#, None),
            ("", r#"printf("100%한 %", n)"#, None),
            ("long long t;", r#"scanf("%" SCNd64, &t)"#, None),
            ("#define int long long\n", r#"scanf("%lld", &n)"#, None),
        ] {
            let tree =
                language.parse(&format!("{head}{declarations} void f() {{ {call}; }}")).unwrap();
            let source = Source::new(language, &tree);
            assert_eq!(
                tree.nodes().find_map(|it| source.pitfalls(it, false).fault),
                fault,
                "{call}"
            );
        }
    }
}
