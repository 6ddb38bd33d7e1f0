//! No two modules of a crate depend on each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;
use syn::{ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

type ModulePath = Vec<String>;

/// The paths in one file. A re-export only passes a name on, so it is no dependency.
#[derive(Default)]
struct Mentions {
    used: Vec<ModulePath>,
    re_exported: Vec<ModulePath>,
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        flatten(&item.tree, &[], if is_private { &mut self.used } else { &mut self.re_exported });
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    /// An inline module holds a file's tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn flatten(tree: &UseTree, prefix: &[String], paths: &mut Vec<ModulePath>) {
    let longer = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &longer(&path.ident), paths),
        UseTree::Name(name) => paths.push(longer(&name.ident)),
        UseTree::Rename(rename) => paths.push(longer(&rename.ident)),
        UseTree::Glob(_) => paths.push(prefix.into()),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, prefix, paths)),
    }
}

struct Crate(BTreeMap<ModulePath, Mentions>);

impl Crate {
    fn read(source: &Path) -> Self {
        let files = WalkDir::new(source).into_iter().map(|entry| entry.unwrap().into_path());
        let is_module =
            |it: &Path| it.extension().is_some_and(|it| it == "rs") && !it.ends_with("tests.rs");
        let module = |file: std::path::PathBuf| {
            let relative = file.strip_prefix(source).unwrap().with_extension("");
            let names = relative.iter().map(|name| name.to_str().unwrap().to_owned());
            let mut mentions = Mentions::default();
            mentions
                .visit_file(&syn::parse_file(&std::fs::read_to_string(&file).unwrap()).unwrap());
            (names.filter(|name| name != "mod" && name != "lib").collect(), mentions)
        };
        Self(files.filter(|file| is_module(file)).map(module).collect())
    }

    /// The module that defines what `path` names in the module `from`.
    fn resolve(&self, from: &ModulePath, path: &[String]) -> ModulePath {
        let mut module = from.clone();
        for name in path {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    let origin =
                        self.0[&module].re_exported.iter().find(|it| it.last() == Some(name));
                    return origin
                        .map_or(module.clone(), |it| self.resolve(&module, &it[..it.len() - 1]));
                }
            }
        }
        module
    }

    /// The modules that are left when those without dependencies are taken away, again and again.
    fn tangled(&self) -> BTreeMap<&ModulePath, BTreeSet<ModulePath>> {
        let dependencies = |(module, mentions): (_, &Mentions)| {
            let targets = mentions.used.iter().map(|path| self.resolve(module, path));
            (module, targets.filter(|target| target != module).collect::<BTreeSet<_>>())
        };
        let mut left: BTreeMap<_, _> = self.0.iter().map(dependencies).collect();
        while let Some((&free, _)) =
            left.iter().find(|(_, targets)| targets.iter().all(|it| !left.contains_key(it)))
        {
            left.remove(free);
        }
        left
    }
}

#[test]
fn modules_have_no_cycle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let members = root.join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for package in members.chain([root.into()]) {
        assert_eq!(
            Crate::read(&package.join("src")).tangled(),
            BTreeMap::new(),
            "{}",
            package.display()
        );
    }
}

#[test]
fn a_cycle_through_a_re_export_would_be_noticed() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("lib.rs", "pub use a::A;"),
        ("a.rs", "use crate::b::B;"),
        ("b.rs", "fn f(_: super::A) {}"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(Crate::read(folder.path()).tangled().len(), 2);
}

#[test]
fn only_a_languages_own_folder_knows_its_nodes_and_its_words() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/locate/src");
    let outside_with = |text: &str| {
        let files = WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path());
        let has_text = |path: &Path| {
            let code = std::fs::read_to_string(path).unwrap_or_default();
            code.split("\nmod tests {").next().unwrap().contains(text)
        };
        let files = files
            .filter(|it| !it.starts_with(source.join("languages")) && !it.ends_with("tests.rs"));
        Vec::from_iter(files.filter(|it| has_text(it)))
    };
    assert_eq!(outside_with(".grammar()"), [source.join("syntax/tree.rs")]);
    for word in
        "constexpr final static elif pass True self this range freopen setIn equals cpp java python"
            .split(' ')
    {
        assert!(outside_with(&format!("\"{word}\"")).is_empty(), "{word}");
    }
}
