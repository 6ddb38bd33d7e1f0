//! What differs between the languages, one file each. Their run-time support is in `runtime/`.

#[cfg(feature = "compiled-languages")]
mod c;
#[cfg(feature = "compiled-languages")]
mod java;
mod javascript;
mod language;
mod python;
#[cfg(feature = "compiled-languages")]
mod rust;

pub(crate) use language::only_pauses;
pub use language::{Language, Variants};

static SCRIPTS: &[Language] = &[python::PYTHON, javascript::JAVASCRIPT];
#[cfg(feature = "compiled-languages")]
static COMPILED: &[Language] = &[c::C, c::CPP, java::JAVA, rust::RUST];
#[cfg(not(feature = "compiled-languages"))]
static COMPILED: &[Language] = &[];

/// By the runner's id for it.
pub fn get(id: &str) -> Option<&'static Language> {
    SCRIPTS.iter().chain(COMPILED).find(|language| language.id == id)
}

#[cfg(test)]
mod tests {
    fn reaches_outside(id: &str, text: &str) -> bool {
        let language = super::get(id).unwrap();
        language.parse(text).unwrap().nodes().any(language.reaches_outside)
    }

    #[test]
    fn reading_input_and_pausing_are_all_that_a_searched_source_may_do() {
        for (id, harmless, harmful) in [
            (
                "python",
                "import os, sys\nfrom collections import deque as d\nopen('a', 'r'); os.system('pause'); os.read(0, 9)",
                &[
                    "import shutil",
                    "import subprocess as s",
                    "from os import remove",
                    "import os as o",
                    "import os\nos.remove('a')",
                    "open('a', 'w')",
                    "open('a', mode='w')",
                    "f = open",
                    "import os\nos.system('ls')",
                ][..],
            ),
            (
                "cpp",
                "#include <vector>\nint main() { freopen(\"a\", \"r\", stdin); system(\"pause\"); remove(a, b, c); v.remove(1); }",
                &[
                    "#include <windows.h>\n",
                    "#include \"mine.h\"\n",
                    "int main() { remove(\"a\"); }",
                    "int main() { fopen(\"a\", m); }",
                    "int main() { system(\"ls\"); }",
                    "std::ofstream f;",
                    "#define GO system(\"ls\")\n",
                ],
            ),
            (
                "java",
                "class A { void f() { new PrintWriter(System.out); new FileInputStream(\"a\"); b.delete(0, 1); } }",
                &[
                    "class A { Object o = new PrintWriter(\"a\"); }",
                    "class A { void f() { new File(\"a\").delete(); } }",
                    "class A { Runtime r; }",
                ],
            ),
            (
                "javascript",
                "require('fs').readFileSync(0); let open = 1; require.main;",
                &[
                    "require('child_process')",
                    "require(name)",
                    "fs.writeFileSync('a', '')",
                    "fs.rmSync('a')",
                    "import('fs')",
                ],
            ),
            (
                "rust",
                "fn main() { std::fs::read_to_string(\"a\"); }",
                &[
                    "fn main() { File::create(\"a\"); }",
                    "fn main() { std::fs::write(\"a\", \"\"); }",
                    "use std::process::Command;",
                ],
            ),
        ] {
            assert!(!reaches_outside(id, harmless), "{harmless}");
            harmful.iter().for_each(|text| assert!(reaches_outside(id, text), "{text}"));
        }
    }
}
