//! Whether a program prints in some other way than through `common_io`.
//!
//! Then `common_io` must hold no text back, or the lines would come out of order.

use super::{Module, Program};
use crate::cargo::crates::{COMMON_IO, CrateId};

/// Code that has one of these tokens can reach standard output by itself.
const WAYS_OUT: [&str; 3] = ["stdout", "\"/dev/stdout\"", "from_raw_fd"];
const MACROS: [&str; 2] = ["print", "println"];

impl Program {
    /// The name of a file that may print in another way, if the program uses `common_io` at all.
    pub fn other_printer(&self) -> Option<&str> {
        let uses_ours = |&user: &CrateId| {
            self.names_of_ours(user).into_iter().any(|name| self.names_crate(user, name))
        };
        let mut modules = self.modules.iter().filter(|module| !self.is_ours(module.owner));
        let module = modules.find(|it| self.has_way_out(it) || self.has_standard_macro(it))?;
        self.roots.keys().any(uses_ours).then_some(&self.files[module.file].name)
    }

    fn is_ours(&self, library: CrateId) -> bool {
        self.crates[library].name == COMMON_IO
    }

    /// What `user` calls `common_io`.
    fn names_of_ours(&self, user: CrateId) -> Vec<&str> {
        let libraries = self.libraries_of(user).into_iter();
        libraries.filter(|&(_, library)| self.is_ours(library)).map(|(name, _)| name).collect()
    }

    fn has_way_out(&self, module: &Module) -> bool {
        let file = &self.files[module.file];
        let mut ways_out =
            file.tokens.iter().filter(|token| WAYS_OUT.contains(&token.text.as_str()));
        ways_out.any(|token| !file.dead.iter().any(|code| code.contains(&token.range.start)))
    }

    fn has_standard_macro(&self, module: &Module) -> bool {
        let imports = module.imports.iter().map(|import| &import.path);
        module.uses.macro_calls.iter().chain(imports).any(|path| match &path[..] {
            [name] => MACROS.contains(&name.as_str()) && !self.is_surely_ours(module, name),
            [first, .., name] => MACROS.contains(&name.as_str()) && first == "std",
            [] => false,
        })
    }

    /// Whether the macro that `module` calls by this `name` is that of `common_io`.
    fn is_surely_ours(&self, module: &Module, name: &str) -> bool {
        let user = module.owner;
        if let Some(import) = module.imports.iter().find(|it| it.name.as_deref() == Some(name)) {
            return self.names_of_ours(user).contains(&import.path[0].as_str());
        }
        let mut own_macros = self.modules_of(user).flat_map(|module| &module.macros);
        self.macro_sources(user).into_iter().any(|library| self.is_ours(library))
            && !own_macros.any(|own| own.name == name)
    }
}

#[cfg(test)]
mod tests {
    use crate::source::sample::program;

    const OURS: &str = "#[macro_use] extern crate common_io;";

    fn other_printer(main: &str, algo: &str) -> Option<String> {
        let common_io = ("common_io/lib.rs", "fn f() { stdout(); std::print!() }");
        let program = program(&[("main.rs", main), ("algo/lib.rs", algo), common_io]);
        Some(program.other_printer()?.rsplit('/').next()?.to_owned())
    }

    #[test]
    fn every_other_way_to_print_is_found() {
        for main in [
            format!("{OURS} use std::io::stdout as out;"),
            format!("{OURS} fn f() {{ writeln!(io::stdout()) }}"),
            format!("{OURS} fn f() {{ File::from_raw_fd(1) }}"),
            format!("{OURS} fn f() {{ ::std::println!() }}"),
            format!("{OURS} mod a {{ use std::print; }}"),
            format!("{OURS} mod a {{ macro_rules! print {{ () => {{}} }} }} fn f() {{ print!() }}"),
            "use common_io::run; use a::print; fn f() { print(); print!() }".to_owned(),
            "fn f() { common_io::run(|_, _| println!()) }".to_owned(),
        ] {
            assert_eq!(other_printer(&main, "").as_deref(), Some("main.rs"), "{main}");
        }
        for algo in ["fn f() { stdout(); }", "fn f() { print!(\"x\") }"] {
            assert_eq!(
                other_printer(&format!("{OURS} use algo;"), algo).as_deref(),
                Some("lib.rs")
            );
        }
    }

    #[test]
    fn our_own_ways_and_what_never_runs_do_not_count() {
        for main in [
            format!("{OURS} mod a {{ fn f() {{ println!(\"stdout\"); eprintln!() }} }} // stdout"),
            format!("{OURS} #[test] fn f() {{ stdout(); std::println!() }}"),
            "use common_io::println; fn f() { println!(); common_io::print!() }".to_owned(),
            "fn main() { stdout(); }".to_owned(),
        ] {
            assert_eq!(other_printer(&main, "fn unused() { stdout(); }"), None, "{main}");
        }
    }
}
