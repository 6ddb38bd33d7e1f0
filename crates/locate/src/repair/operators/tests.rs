use super::{Suspiciousness, edits};
use crate::languages;
use crate::source::Source;
use crate::syntax::spliced;

/// Every source that is one edit away.
fn neighbours(id: &str, text: &str) -> Vec<String> {
    let language = languages::get(id).unwrap();
    let tree = language.parse(text).unwrap();
    let suspiciousness = Suspiciousness {
        bounds: vec![100, 10_000],
        is_grid_walk: true,
        ..Suspiciousness::default()
    };
    let edits = edits(&Source::new(language, &tree), &suspiciousness);
    edits.iter().map(|edit| spliced(text, &edit.splices(language, &tree))).collect()
}

#[test]
fn each_kind_of_slip_is_one_edit_from_its_fix() {
    let c = |body: &str| format!("int b[9][9], x, y, n;\nint main() {{\n{body}\n}}\n");
    for (id, wrong, right) in [
        ("c", c("if (x>=n||y>=n) n--;"), c("if (x>n||y>n) n--;")),
        ("javascript", "seen.add(`${b},${a}`);".into(), "seen.add(`${a},${b}`);".into()),
        ("c", c("while (x < n) { if (y) break; }"), c("while (1) { if (y) break; }")),
        ("python", "while t < n:\n    break\n".into(), "while True:\n    break\n".into()),
        ("python", "print(max(best))\n".into(), "print(best[-1])\n".into()),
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
        (
            "python",
            "d = d + 1 if a else (d - 1) % 4\n".into(),
            "d = (d + 1) % 4 if a else (d - 1) % 4\n".into(),
        ),
        (
            "python",
            "if t - 1 in a:\n    d = a[t - 1]\n".into(),
            "if t in a:\n    d = a[t]\n".into(),
        ),
        (
            "python",
            "d = (d + 1) % 4 if a else (d - 1)\n".into(),
            "d = (d + 1) % 4 if a else (d - 1) % 4\n".into(),
        ),
        (
            "python",
            "r, c = input().split()\ns = {r + c}\nf(str(x) + str(y) in s, x + y)\n".into(),
            "r, c = input().split()\ns = {r + \",\" + c}\nf(str(x) + \",\" + str(y) in s, x + y)\n"
                .into(),
        ),
        (
            "javascript",
            "s.add(`${r}${c}`); s.has('' + x + y); s.delete(x + '' + y); s.add(p.join(''));".into(),
            "s.add(`${r},${c}`); s.has(x + \",\" + y); s.delete(x + \",\" + y); s.add(p.join(\",\"));".into(),
        ),
        ("python", "e = (d + 1) % 4\n".into(), "e = d % 4\n".into()),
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

/// Each text has its slip and the fix as `«wrong¦right»`.
fn assert_mended(id: &str, texts: &[&str]) {
    let missed = |text: &&&str| {
        let [before, wrong, right, after] = text.split(['«', '¦', '»']).collect::<Vec<_>>()[..]
        else {
            panic!("{text}");
        };
        !neighbours(id, &[before, wrong, after].concat()).contains(&[before, right, after].concat())
    };
    assert_eq!(texts.iter().filter(missed).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn a_heading_is_brought_back_into_its_range() {
    assert_mended(
        "python",
        &[
            "d = 0\nif c:\n    d += 1\nelse:\n    «d -= 1¦d = (d + 3) % 4»\n",
            "d = 0\nif c:\n    d += 90\nelse:\n    «d -= 90¦d = (d + 270) % 360»\n",
            "d = «abs(d - 1)¦(d - 1 + 4) % 4»\n",
        ],
    );
}

#[test]
fn a_condition_gains_the_tests_that_its_own_suggest() {
    assert_mended(
        "python",
        &[
            "x = y = n = 0\nif x >= n or y >= n«¦ or x < 0 or y < 0»:\n    f()\n",
            "s = []\ns.pop()\nif ok«¦ and not s»:\n    f()\n",
            "if p[0] == q[0]«¦ and p[1] == q[1]»:\n    f()\n",
        ],
    );
}

#[test]
fn a_missing_statement_is_made_of_the_programs_own_parts() {
    assert_mended(
        "python",
        &[
            "def cut():\n    q.pop()\nwhile q:\n    t = 1\n«¦    cut()\n»",
            "a = []\nfor i in range(9):\n    if a[i] == 1:\n«¦        a.pop(i)\n»        break\n",
            "t = 0\nfor s in f():\n    g(s)\n«¦    t += s\n»print(t)\n",
            "for s in f():\n    xs = «[]\n    ys = []¦[0]\n    ys = [0]»\n",
            "ok = True\nwhile ok:\n    f()\n«¦    ok = False\n»",
            "m = f()\n«¦m.append((1000000000, 'L'))\n»for t, c in m:\n    g()\n",
            "a = {}\nk = 1\nif a[k]:\n    g = 1\n«¦    a[k] = False\n»",
            "s = {}\nx = y = t = 1\n«¦s[(1, 1)] = 0\n»while t not in s:\n    s[(x, y)] = t\n",
            "m = []\nfor _ in range(3):\n    m.append((int(input()), c))\n«¦m.append((1000000000, 'L'))\n»",
        ],
    );
}

#[test]
fn slips_of_any_problem_are_one_edit_from_their_fixes() {
    assert_mended(
        "python",
        &[
            "best = «0¦-1000000000»\nfor v in a:\n    best = max(best, v)\n",
            "d[i] = «d[i - 1] + d[i - 2]¦(d[i - 1] + d[i - 2]) % 10007»\nprint(d[n] % 10007)\n",
            "«for i in a:\n    for j in b:\n        for k in c:¦for k in c:\n    for i in a:\n        for j in b:»\n            f()\n",
            "«p = n // 5\nq = m // 5¦p = n // 4\nq = m // 4»\n",
            "a = b = 0\ng[a].append(b)\n«¦g[b].append(a)\n»",
            "print(«¦*»found)\n",
            "for j in range(«w, k + 1¦k, w - 1, -1»):\n    d[j] += d[j - w]\n",
            "for j in range(«k, w - 1, -1¦w, k + 1»):\n    d[j] += d[j - w]\n",
            "a = set()\nfor h in g:\n    if h not in a:\n        f()«¦\n    else:\n        a.remove(h)»\n",
            "for c in s:\n    if c:\n        f()\n«        g()\n        h()¦    g()\n    h()»\nk()\n",
            "n = 2 * m« + 1¦»\n",
        ],
    );
    assert_mended(
        "c",
        &[
            "int d[9]; void f(int w) { for (int j = «w; j < 9; j++¦8; j >= w; j--») d[j] += d[j - w]; }",
        ],
    );
    assert_mended("cpp", &["int main() { int n = 1; cout << n«¦ << '\\n'»; }"]);
}

#[test]
fn a_loop_that_steps_in_its_own_test_is_not_reversed() {
    let text = "int d[9]; void f(int n) { for (int j = 1; j < n--;) d[j] = d[j - 1]; }";
    assert!(neighbours("c", text).iter().all(|it| !it.contains("j >= 1")));
}

#[test]
fn the_pitfalls_of_python_are_avoided() {
    assert_mended(
        "python",
        &[
            "b = «[[0] * n] * n¦[[0] * n for _ in range(n)]»\n",
            "t, c = input().split()\nturns[«t¦int(t)»] = c\n",
            "h = [0, 0]\nq.append(«h¦h[:]»)\nh[0] += 1\n",
            "if «[x, y]¦(x, y)» in q:\n    f()\n",
            "«¦import sys; sys.setrecursionlimit(10**6)\n»def f(n):\n    return f(n - 1)\n",
            "sys.setrecursionlimit(«2000¦10**6»)\ndef f(n):\n    f(n - 1)\n",
            "«x = -y\ny = x¦x, y = -y, x»\n",
            "a = input().split()\na.sort(«¦key=int»)\n",
            "class T:\n«    seen = []\n    def __init__(self):\n¦    def __init__(self):\n        self.seen = []\n»        f()\n",
            "a = []\na.append(input().split())\na.sort(«¦key=lambda row: int(row[0])»)\n",
            "def f(seen=[]):\n«¦    seen = seen.copy()\n»    g(seen)\n",
            "x = «round(a / b)¦int(a / b + 0.5)»\n",
            "x = 1 + 2\nprint(«d[n - 1]¦max(d)»)\n",
            "f(a[1:«-1¦»])\n",
            "d = 0\ndef turn():\n«¦    global d\n»    d = 1\n",
        ],
    );
}

#[test]
fn the_pitfalls_of_javascript_are_avoided() {
    assert_mended(
        "javascript",
        &[
            "let b = Array(n).«fill(Array(n))¦fill().map(() => Array(n))»;\n",
            "xs.sort(«¦(a, b) => a - b»);\n",
            "f(«~~(a / b)¦Math.trunc(a / b)»);\n",
            "f(«a / b | 0¦Math.trunc(a / b)»);\n",
            "«x = -y;\ny = x;¦[x, y] = [-y, x];»\n",
            "const p = [x, y];\nf(q.«includes(p)¦some((it) => String(it) === String(p))»);\n",
            "const [t] = a[i + 2].split(' ');\nsum += «t¦Number(t)»;\n",
            "f(Number(«s[0]¦s.split(' ')[0]»));\n",
            "f(q.pop() «||¦??» -1);\n",
            "function f() { for («¦let »i = 0; i < n; i++) f(); }\n",
            "function f() { «q.forEach((p) => { if (p) return 1; });¦for (const p of q) { if (p) return 1; }» }\n",
            "const all = [];\nconsole.log(all«¦.join('\\n')»);\n",
            "for (const c «in¦of» line) f(c);\n",
            "seen.add(`${x}«¦,»${y}`);\n",
            "let d = 0;\nif (c) {\n  «let ¦»d = 1;\n}\n",
        ],
    );
}

#[test]
fn the_pitfalls_of_compiled_languages_are_avoided() {
    assert_mended(
        "cpp",
        &[
            "int main() { scanf(\"%d«¦ »%c\", &t, &c); }",
            "int main() { long long t = 1; printf(\"%«¦ll»d\", t); }",
            "int main() { int r, c; cin >> «c >> r¦r >> c»; }",
            "int f(int a) { int p = a; int q = -a; return «p¦min(p, q)»; }",
            "int main() { int t«¦ = 0»; t++; }",
            "int f() { «static ¦»int x = 0; return x++; }",
            "void step(P «¦&»p) { p.x += 1; }",
            "int a; double b; int main() { «scanf(\"%d\", a); scanf(\"%f\", b)¦scanf(\"%d\", &a); scanf(\"%lf\", &b)»; }",
            "int f(int x, int n) { return 0 <= x «¦&& x »< n; }",
            "int f(int x, int y) { return «(x - 1)^2 + y^2¦(x - 1) * (x - 1) + y * y»; }",
            "int f(int a, int b) { double mean = «¦1.0 * »a / b; }",
            "int f(string s) { int sum = 0; sum += s[0]«¦ - '0'»; }",
            "priority_queue<int«¦, vector<int>, greater<int>»> q;",
            "double f(double x) { return «¦f»abs(x); }",
        ],
    );
    assert_mended(
        "java",
        &[
            "class A { int f(String s) { return «s.charAt(0) - '0'¦Integer.parseInt(s)»; } }",
            "class A { boolean f(String s) { return s.equals(«'D'¦\"D\"»); } }",
        ],
    );
}

#[test]
fn a_body_is_made_to_end_where_the_layout_says() {
    assert_mended(
        "c",
        &[
            "void f(int n) {\n  «while (n--);\n    for (;;);¦while (n--)\n    for (;;)»\n      g();\n}",
            "void f(int n) {\n  if (n > 0)«\n    g();\n    h();¦ {\n    g();\n    h();\n    }»\n  k();\n}",
            "void f(int n) { if (n) g(); else if (n > 1) h(); «¦else »if (n > 2) k(); }",
        ],
    );
    assert_mended("python", &["def f(n):\n    if n:\n        return 1\n    «¦return »f(n + 1)\n"]);
}

#[test]
fn c_gets_the_lesser_of_two_without_a_function_that_it_lacks() {
    assert_mended(
        "c",
        &[
            "int a, b; void f() { a = «b¦(a < b ? a : b)»; }",
            "int a, b; void f() { b = MIN(b, 1); a = «b¦MIN(a, b)»; }",
        ],
    );
}

#[test]
fn types_rule_out_the_edits_that_cannot_compile_and_no_others() {
    let text = "class A { void f(String[] args, Scanner in, Set<Integer> seen, boolean done) { \
        int n = in.nextInt(); String s = in.next(); if (!done && s.lastIndexOf(n) > n) seen.add(n); } }";
    let all = neighbours("java", text);
    let has = |part: &str| all.iter().any(|it| it.contains(part));
    for part in
        ["nextInt() + 1", "if (done &&", "if (!done)", "(n) >= n", "(n) + 1 > n", "seen.clear()"]
    {
        assert!(has(part), "{part}");
    }
    for part in ["next() + 1", "args = 0", "s = 0", "seen.poll()", "min(s"] {
        assert!(!has(part), "{part}");
    }
}

/// Each variant that does not compile costs a build, and may take others with it.
#[test]
fn the_parameters_of_a_prototype_are_no_variables() {
    let text = "int f(int gone, int list[]);\nint main() { int a = 1; return a; }";
    assert!(neighbours("c", text).iter().all(|it| it.matches("gone").count() == 1));
}

/// One variant that does not parse would make the compiler blame those that are built with it.
#[test]
fn no_edit_of_a_condition_breaks_its_syntax() {
    let text = "int x, y, n; int main() { while (x < n) { if (x < 0 || (y > n)) break; x++; } }";
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&tree_sitter_c::LANGUAGE.into()).unwrap();
    for edited in neighbours("c", text) {
        assert!(!parser.parse(&edited, None).unwrap().root_node().has_error(), "{edited}");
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

#[test]
fn a_beginners_slip_is_one_edit_from_its_fix() {
    assert_mended(
        "python",
        &[
            "dx = [0]\ndy = [1]\nf(dx[0], «dx¦dy»[0])\n",
            "for a in b:\r\n  f()\r\n«  ¦»g()\r\n",
            "while a:\n  if b:\n    f()\n«    ¦»g()\nh()\n",
            "for a in b:\n  if a:\n    f()\n«else:\n¦  else:\n  »  g()\n",
            "s = input()\nf(int(«s[0]), s[2]¦s.split()[0]), s.split()[1]»)\n",
            "a, b = «input().split()¦map(int, input().split())»\n",
            "a = list(«input()¦map(int, input())»)\n",
            "f(a[0] == «'1'¦1»)\n",
            "f(' '.join(«a¦map(str, a)»))\n",
            "if a == 1 or «¦a == »2:\n  f()\n",
            "f(«a[x] == 1 and x >= 0 and x < n¦x >= 0 and x < n and a[x] == 1»)\n",
            "def main():\n  f()\n«¦main()\n»",
            "a.sort«¦()»\n",
            "b = 1\n«¦a = »sorted(a)\n",
            "n = 0\ndef f():\n«¦  global n\n»  n += 1\n",
            "a = []\nb.append(a«¦[:]»)\na.pop()\n",
            "q = deque(«(0, 0)¦[(0, 0)]»)\n",
            "a = 0\nb = 1\nwhile c:\n«¦  a = 0\n  b = 1\n»  a += input()\n  b += a\n",
        ],
    );
    assert_mended("javascript", &["function go() { f(); }\n«¦go();\n»"]);
    assert_mended(
        "cpp",
        &[
            "vector<int> a = {0}, b = {1}; int f() { return a[0] + «a¦b»[0]; }",
            "char a[9]; int f() { return a[0] == «1¦'1'»; }",
            "int n; void f() {\n«  int n;\n¦»  g(n);\n}",
            "int n, m; void f() { cin >> n«,¦ >>» m; }",
            "int n;\nvoid go() { n = 1; }\nint main() {\n«¦  go();\n»  cout << n;\n}",
        ],
    );
    assert_mended("java", &["class A { int n; void f(String s) { n = s.charAt(0)«¦ - '0'»; } }"]);
}
