//! What differs between the languages, one folder each: its grammar, spellings, crashes, pitfalls, habits and
//! run-time support.

#[cfg(feature = "compiled-languages")]
mod c;
mod crashes;
#[cfg(feature = "compiled-languages")]
mod csharp;
#[cfg(feature = "compiled-languages")]
mod go;
pub(crate) mod habit;
#[cfg(feature = "compiled-languages")]
mod java;
mod javascript;
mod language;
mod pitfall;
mod python;
#[cfg(feature = "compiled-languages")]
mod rust;
#[cfg(feature = "compiled-languages")]
mod swift;

pub(crate) use crashes::{Cause, Crashes};
pub(crate) use language::{C_COMMENTS, Comments, Spelling};
pub use language::{Language, Variants};
pub(crate) use pitfall::Pitfalls;

static SCRIPTS: &[Language] = &[python::PYTHON, javascript::JAVASCRIPT];
#[cfg(feature = "compiled-languages")]
static COMPILED: &[Language] = &[c::C, c::CPP, java::JAVA, rust::RUST];
#[cfg(not(feature = "compiled-languages"))]
static COMPILED: &[Language] = &[];

/// By the runner's id for it.
pub fn get(id: &str) -> Option<&'static Language> {
    SCRIPTS.iter().chain(COMPILED).find(|language| language.id == id)
}

/// By the runner's id for a language, which need not have a parser.
pub(crate) fn crashes(id: &str) -> &'static Crashes {
    let all: &[(&str, &Crashes)] = &[
        ("python", &python::CRASHES),
        ("javascript", &javascript::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("c", &c::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("cpp", &c::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("java", &java::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("kotlin", &java::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("rust", &rust::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("go", &go::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("csharp", &csharp::CRASHES),
        #[cfg(feature = "compiled-languages")]
        ("swift", &swift::CRASHES),
    ];
    all.iter().find(|it| it.0 == id).expect("every language of the runner is listed").1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_in_a_table_is_a_node_of_its_grammar() {
        // C shares the tables of C++.
        for Language { id, grammar, .. } in SCRIPTS.iter().chain(COMPILED).filter(|it| it.id != "c")
        {
            let rows =
                grammar.kinds.iter().map(|it| it.1).chain(grammar.constructs.iter().map(|it| it.1));
            for name in rows.flat_map(|it| it.split(' ')) {
                assert_ne!((grammar.parser)().id_for_node_kind(name, true), 0, "{id}: {name}");
            }
        }
    }
}
