use super::{Leads, edits};
use crate::languages;
use crate::source::Source;
use crate::syntax::spliced;

/// Every source that is one edit away.
fn neighbours(id: &str, text: &str) -> Vec<String> {
    let language = languages::get(id).unwrap();
    let tree = language.parse(text).unwrap();
    let leads = Leads { bounds: vec![100, 10_000], ..Leads::default() };
    let edits = edits(&Source::new(language, &tree), &leads);
    edits.iter().map(|edit| spliced(text, &edit.splices(language, &tree))).collect()
}

#[test]
fn each_kind_of_slip_is_one_edit_from_its_fix() {
    let c = |body: &str| format!("int b[9][9], x, y, n;\nint main() {{\n{body}\n}}\n");
    for (id, wrong, right) in [
        ("c", c("if (x>=n||y>=n) n--;"), c("if (x>n||y>n) n--;")),
        ("c", c("n = b[x][y];"), c("n = b[y][x];")),
        ("c", c("n = (x - 1) % 4;"), c("n = (x - 1 + 4) % 4;")),
        ("c", c("if (x = 3) n = 1;"), c("if (x == 3) n = 1;")),
        ("c", c("if (x < 0) n = 1;"), c("if (x < 0 || y < 0) n = 1;")),
        ("c", c("char s[101];"), c("char s[10001];")),
        (
            "c",
            c("int t = 0; printf(\"%d %d\", n, t);"),
            c("long long t = 0; printf(\"%d %lld\", n, t);"),
        ),
        (
            "c",
            c("\twhile (n) {\n\t\tb[x][y] = 2;\n\t}"),
            c("\tb[1][1] = 2;\n\twhile (n) {\n\t\tb[x][y] = 2;\n\t}"),
        ),
        (
            "java",
            "class A { boolean f(String s) { return s == \"D\"; } }".into(),
            "class A { boolean f(String s) { return s.equals(\"D\"); } }".into(),
        ),
        (
            "python",
            "x = 0\r\nfor c in s:  # each\r\n    x += 1\r\n".into(),
            "for c in s:  # each\r\n    x = 0\r\n    x += 1\r\n".into(),
        ),
        ("python", "if a:\n    b.pop()\nc()\n".into(), "if a:\n    pass\nc()\n".into()),
        (
            "c",
            c("if (n) { b[x][0] += 1; x += n; } else { y -= n; }"),
            c("if (n) { b[x][0] += 1; x += n; } else { b[y][0] -= 1; y -= n; }"),
        ),
        (
            "c",
            c("\tif (b[x][y] == 1) {\n\t} else n--;"),
            c("\tif (b[x][y] == 1) {\n\t\tn--;\n\t} else n--;"),
        ),
        ("python", "if a:\n    pass\nb.pop()\n".into(), "if a:\n    b.pop()\nb.pop()\n".into()),
        ("c", c("add(-n, n); add(n, -n);"), c("add(-n, n); add(n, -n); add(0, 0);")),
        ("c", c("printf(\"%d/n\", n);"), c("printf(\"%d\\n\", n);")),
        ("python", "xs = []\nys = [0]\n".into(), "xs = [0]\nys = [0]\n".into()),
        ("javascript", "let m = [-Infinity, -Infinity]\n".into(), "let m = [0, 0]\n".into()),
        ("rust", "fn f(a: i32) -> bool { a < 3 }".into(), "fn f(a: i32) -> bool { a <= 3 }".into()),
    ] {
        assert!(neighbours(id, &wrong).contains(&right), "{right}");
    }
}

#[test]
fn the_first_mark_of_a_board_goes_beside_the_first_cell_of_the_body() {
    let text = "q = [(0, 0)]\nt = 0\nwhile t:\n    q.append(t)\n    b[t][t] = 7\n";
    let marking = neighbours("python", text).into_iter().find(|it| it.contains("b[0][0] = 7"));
    assert_eq!(marking, Some(text.replacen("t = 0", "b[0][0] = 7\nt = 0", 1)));
}

#[test]
fn calls_that_deal_with_the_world_are_never_changed_or_copied() {
    let text = "int main() { int a = 1, b = 2; freopen(\"a\", \"r\", stdin); if (a < b) a = 'w'; system(\"pause\"); }";
    let all = neighbours("c", text);
    assert!(all.len() > 30);
    for edited in all {
        let counts = ["freopen(\"a\", \"r\", stdin)", "freopen", "system(\"pause\")", "system"]
            .map(|it| edited.matches(it).count());
        assert_eq!(counts, [1; 4], "{edited}");
    }
}
