//! The crates of a program, as Cargo has resolved them.

use crate::workspace;
use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, Package, PackageId, Target, TargetKind};
use std::fs;
use std::path::{Path, PathBuf};

/// The one library that a file gets if it is no program of any package.
pub const COMMON_IO: &str = "common_io";
/// Most judges have this edition.
pub const USUAL_EDITION: &str = "2021";

/// An index into a list of crates.
pub type CrateId = usize;
/// The solution is always the first crate. Its libraries follow.
pub const SOLUTION: CrateId = 0;

#[derive(Clone, Default)]
pub struct Crate {
    pub name: String,
    /// The file in which its source starts.
    pub root: PathBuf,
    pub edition: String,
    /// The features that are on. A solution has none, as on a judge.
    pub features: Vec<String>,
    pub dependencies: Vec<Dependency>,
}

#[derive(Clone)]
pub struct Dependency {
    /// What the code calls it. A manifest may have renamed it.
    pub name: String,
    pub package: PackageId,
    pub kind: Kind,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// It is named by its path or its git URL, and so no judge has it. We can copy it.
    Library(CrateId),
    /// No judge has this either. It runs inside the compiler, so a copy would be of no use.
    ProceduralMacro,
    /// It comes from a registry. This has its name there, and its version.
    Published(String),
}

/// The program of a package that Cargo can build.
#[derive(Clone)]
pub struct Owner {
    pub package: Package,
    pub target: Target,
}

impl Owner {
    /// The program that starts in `file`. A loose file has none.
    pub fn of(file: &Path) -> Result<Option<Owner>> {
        let real =
            fs::canonicalize(file).with_context(|| format!("cannot read {}", file.display()))?;
        let folder = real.with_file_name("");
        if !folder.ancestors().any(|folder| folder.join("Cargo.toml").is_file()) {
            return Ok(None);
        }
        let is_it = |target: &Target| fs::canonicalize(&target.src_path).is_ok_and(|it| it == real);
        Ok(super::unresolved(&folder)?.packages.iter().find_map(|it| Owner::in_package(it, is_it)))
    }

    pub fn in_package(package: &Package, is_it: impl Fn(&Target) -> bool) -> Option<Owner> {
        let mut programs = package.targets.iter().filter(|it| it.is_bin() || it.is_example());
        let target = programs.find(|target| is_it(target))?;
        Some(Owner { package: package.clone(), target: target.clone() })
    }

    pub fn folder(&self) -> PathBuf {
        self.package.manifest_path.with_file_name("").into()
    }
}

pub fn edition_of(owner: Option<&Owner>) -> &'static str {
    owner.map_or(USUAL_EDITION, |owner| owner.target.edition.as_str())
}

/// The crates of a solution that starts in `root`, and may use all that its `owner` may.
pub fn crates_of(root: &Path, owner: Option<&Owner>) -> Result<Vec<Crate>> {
    let metadata = super::resolved(&owner.map_or(workspace::path(""), Owner::folder))?;
    let edition = edition_of(owner).to_owned();
    let solution = Crate { name: "main".into(), root: root.into(), edition, ..Crate::default() };
    let mut list = List { metadata: &metadata, crates: vec![solution] };
    let mut dependencies = Vec::new();
    match owner {
        Some(Owner { package, target }) => {
            dependencies.extend(list.dependencies_of(&package.id, target.is_example()));
            dependencies.extend(list.dependency_on(package));
        }
        None => {
            let members = metadata.workspace_packages().into_iter();
            let mut ours = members.filter(|package| package.name.replace('-', "_") == COMMON_IO);
            dependencies.extend(ours.next().and_then(|package| list.dependency_on(package)));
        }
    }
    list.crates[SOLUTION].dependencies = dependencies;
    Ok(list.crates)
}

/// A list of crates that grows as we follow the dependencies.
struct List<'a> {
    metadata: &'a Metadata,
    crates: Vec<Crate>,
}

impl<'a> List<'a> {
    fn node(&self, package: &PackageId) -> Option<&'a cargo_metadata::Node> {
        self.metadata.resolve.as_ref()?.nodes.iter().find(|node| node.id == *package)
    }

    /// An example may use the dependencies of the tests too.
    fn dependencies_of(&mut self, package: &PackageId, is_example: bool) -> Vec<Dependency> {
        let mut dependencies = Vec::new();
        for edge in self.node(package).into_iter().flat_map(|node| &node.deps) {
            let has_kind = |kind: DependencyKind| edge.dep_kinds.iter().any(|it| it.kind == kind);
            if has_kind(DependencyKind::Normal)
                || (is_example && has_kind(DependencyKind::Development))
            {
                let dependency = self.dependency_on(&self.metadata[&edge.pkg]);
                dependencies
                    .extend(dependency.map(|it| Dependency { name: edge.name.clone(), ..it }));
            }
        }
        dependencies
    }

    /// Gives nothing if `package` has no library.
    fn dependency_on(&mut self, package: &Package) -> Option<Dependency> {
        let target = package.targets.iter().find(|target| is_library(target))?;
        let kind = if package.source.as_ref().is_some_and(|it| !it.repr.starts_with("git+")) {
            Kind::Published(format!("{} {}", package.name, package.version))
        } else if target.is_proc_macro() {
            Kind::ProceduralMacro
        } else {
            Kind::Library(self.add(&package.id, target))
        };
        Some(Dependency { name: target.name.replace('-', "_"), package: package.id.clone(), kind })
    }

    fn add(&mut self, package: &PackageId, library: &Target) -> CrateId {
        if let Some(known) = self.crates.iter().position(|it| it.root == library.src_path) {
            return known;
        }
        let features = self.node(package).into_iter().flat_map(|node| &node.features);
        let id = self.crates.len();
        self.crates.push(Crate {
            name: library.name.replace('-', "_"),
            root: library.src_path.clone().into(),
            edition: library.edition.to_string(),
            features: features.map(ToString::to_string).collect(),
            dependencies: Vec::new(),
        });
        self.crates[id].dependencies = self.dependencies_of(package, false);
        id
    }
}

pub fn is_library(target: &Target) -> bool {
    let kinds = [TargetKind::Lib, TargetKind::RLib, TargetKind::DyLib, TargetKind::ProcMacro];
    kinds.iter().any(|kind| target.kind.contains(kind))
}
