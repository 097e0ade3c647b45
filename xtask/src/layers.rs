//! Keeps the server's imports pointing one way: down through its layers, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, bail, ensure};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};
use xshell::Shell;

use crate::root;

/// Each may use only itself and those before it.
const LAYERS: [&str; 5] = ["base", "store", "services", "http", "cli"];
/// The layers before `http` may use none of these.
const WEB_LIBRARIES: [&str; 4] = ["axum", "hyper", "tower", "tower_http"];

type Path = Vec<String>;

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let modules = read_modules(sh)?;
    let mut imports = DiGraphMap::<&Path, ()>::new();
    for (module, paths) in &modules {
        let layer = layer_of(module)?;
        for path in paths {
            let (user, used) = (module.join("::"), path.join("::"));
            match path[0].as_str() {
                "crate" => {
                    let mut owners = modules.keys().filter(|it| path[1..].starts_with(it));
                    let owner =
                        owners.next_back().with_context(|| format!("{used} is in no file"))?;
                    ensure!(layer_of(owner)? <= layer, "{user} uses {used}, of a higher layer");
                    imports.add_edge(module, owner, ());
                }
                "super" => bail!("{user} uses {used}. Write its path from `crate`."),
                library if WEB_LIBRARIES.contains(&library) => {
                    ensure!(LAYERS[..=layer].contains(&"http"), "{user} uses {used}, below http");
                }
                _ => {}
            }
        }
    }
    if let Some(circle) = tarjan_scc(&imports).into_iter().find(|group| group.len() > 1) {
        let names: Vec<_> = circle.iter().map(|module| module.join("::")).collect();
        bail!("these import each other in a circle: {}", names.join(", "));
    }
    Ok(())
}

fn layer_of(module: &Path) -> anyhow::Result<usize> {
    let layer = LAYERS.iter().position(|layer| *layer == module[0]);
    layer.with_context(|| format!("{} is in no layer", module.join("::")))
}

/// Each file's module, and all the paths that it names.
fn read_modules(sh: &Shell) -> anyhow::Result<BTreeMap<Path, BTreeSet<Path>>> {
    let source = root().join("crates/noughts/src");
    let mut modules = BTreeMap::new();
    for file in glob::glob(&format!("{}/**/*.rs", source.display()))? {
        let file = file?;
        let name = file.strip_prefix(&source)?.with_extension("");
        let parts = name.iter().filter(|&part| part != "mod");
        let module: Path = parts.map(|part| part.display().to_string()).collect();
        if module != ["main"] {
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(&sh.read_file(&file)?)?);
            modules.insert(module, paths.found);
        }
    }
    Ok(modules)
}

#[derive(Default)]
struct Paths {
    found: BTreeSet<Path>,
    /// How far into a `use` the visit has come.
    prefix: Path,
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        let depth = self.prefix.len();
        match tree {
            syn::UseTree::Path(it) => self.prefix.push(it.ident.to_string()),
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.found.insert([&self.prefix[..], &[ident.to_string()]].concat());
            }
            syn::UseTree::Glob(_) => drop(self.found.insert(self.prefix.clone())),
            syn::UseTree::Group(_) => {}
        }
        visit::visit_use_tree(self, tree);
        self.prefix.truncate(depth);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.found.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// A module within a file holds only its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}
