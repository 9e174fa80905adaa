//! Reading a Polygon package, which is how Codeforces problems are published.

use super::cases::{Package, Test};
use super::listing::spelled;
use super::settings::{Checker, Limit, Settings};
use super::text_file::TextFile;
use crate::run::MEBIBYTE;
use anyhow::{Result, bail};
use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
use roxmltree::{Document, Node};
use std::num::NonZeroU64;
use std::path::Path;

/// Far above any real package. A count that exceeds it is a mistake, and would take long to go through.
const MOST_TESTS: u64 = 100_000;
const NOT_GENERATED: &str = "its input is missing; the full package has the generated tests";

/// `None` if `folder` is no such package.
pub fn read(folder: &Path) -> Result<Option<Package>> {
    let path = folder.join("problem.xml");
    if !path.exists() {
        return Ok(None);
    }
    let file = &TextFile::read(path)?;
    let end = file.text.trim_end().len();
    let document = Document::parse(&file.text).map_err(|error| match error {
        // These errors come with no place.
        UnclosedRootNode | UnexpectedEndOfStream => file.error_at(end, error),
        _ => file.error_on_line(error.pos().row as usize, error),
    })?;
    let problem = Element { node: document.root_element(), file };
    if !problem.node.has_tag_name("problem") {
        return Ok(None);
    }
    let judging = problem.child("judging")?;
    let assets = problem.child("assets")?;
    let names_a_file = |name: &str| !["", "stdin", "stdout"].contains(&judging.attribute(name));
    if let Ok(interactor) = assets.child("interactor") {
        bail!(interactor.error("we do not judge interactive problems"));
    } else if !["", "1"].contains(&judging.attribute("run-count")) {
        bail!(judging.error("we do not judge problems that run a solution in several passes"));
    } else if names_a_file("input-file") || names_a_file("output-file") {
        bail!(judging.error("we do not judge problems whose input or output is a named file"));
    }
    if let Some(resource) = problem.find(|node| node.has_attribute("for-types")) {
        bail!(resource.error("we do not judge problems that include code in a solution"));
    }

    let testset = judging.find(|node| node.attribute("name") == Some("tests"));
    let testset = testset.ok_or_else(|| judging.error("expected a <testset> named \"tests\""))?;
    let source = assets.child("checker")?.child("source")?;
    let checker = folder.join(source.attribute("path"));
    if !checker.is_file() {
        bail!(source.error(&format!("there is no file {checker:?}")));
    }
    let main = assets.find(|node| node.attribute("tag") == Some("main"));
    let main = main.and_then(|solution| solution.child("source").ok());
    let bytes = testset.child("memory-limit")?.number()?;
    let settings = Settings {
        seconds: Some(Limit::exact(testset.child("time-limit")?.number()? as f64 / 1000.0)),
        megabytes: Some(Limit::exact(bytes as f64 / MEBIBYTE as f64)),
        checker: Some(Checker { is_users: false, ..checker.into() }),
        solution: main.map(|source| folder.join(source.attribute("path"))),
        ..Settings::default()
    };
    Ok(Some(Package { settings, tests: tests(folder, testset)?, has_rules: true }))
}

fn tests(folder: &Path, testset: Element) -> Result<Vec<Test>> {
    let count = testset.child("test-count")?;
    if count.number()? > MOST_TESTS {
        bail!(count.error(&format!("expected at most {MOST_TESTS} tests")));
    }
    let mut tests = Vec::new();
    for number in 1..=count.number()? {
        let input = testset.child("input-path-pattern")?.filled_with(number)?;
        let answer = testset.child("answer-path-pattern")?.filled_with(number)?;
        let (name, input) = (spelled(input.as_ref()), folder.join(input));
        tests.push(match input.exists() {
            true => Test::new(name, input, Some(folder.join(answer))),
            false => Test::broken(name, NOT_GENERATED),
        });
    }
    Ok(tests)
}

#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    file: &'a TextFile,
}

impl<'a> Element<'a> {
    fn error(self, message: &str) -> anyhow::Error {
        self.file.error_at(self.node.range().start, message)
    }

    /// The first element inside this one, at any depth, that is wanted.
    fn find(self, is_wanted: impl Fn(&Node) -> bool) -> Option<Element<'a>> {
        Some(Element { node: self.node.descendants().find(is_wanted)?, ..self })
    }

    fn child(self, name: &str) -> Result<Element<'a>> {
        let node = self.node.children().find(|node| node.has_tag_name(name));
        let child = node.map(|node| Element { node, ..self });
        child.ok_or_else(|| self.error(&format!("expected a <{name}> in this element")))
    }

    fn attribute(self, name: &str) -> &'a str {
        self.node.attribute(name).unwrap_or_default()
    }

    fn text(self) -> &'a str {
        self.node.text().unwrap_or_default().trim()
    }

    fn number(self) -> Result<u64> {
        let number = self.text().parse().map(NonZeroU64::get);
        number.map_err(|_| self.error("expected a positive whole number"))
    }

    /// The text is a pattern as for C's `printf`, such as `tests/%02d.a`.
    fn filled_with(self, number: u64) -> Result<String> {
        let filled = || {
            let (before, rest) = self.text().split_once('%')?;
            let (width, after) = rest.split_once('d')?;
            let width: u8 = if width.is_empty() { 0 } else { width.parse().ok()? };
            Some(format!("{before}{number:0width$}{after}", width = usize::from(width)))
        };
        filled().ok_or_else(|| self.error("expected a pattern such as tests/%02d"))
    }
}
