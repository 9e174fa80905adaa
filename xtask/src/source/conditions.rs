//! Working out a `cfg` as far as we can. A judge gives the compiler none of our flags.

use super::tokens::Token;
use cargo_metadata::cargo_platform::{Cfg, CfgExpr};

/// A crate can test this `cfg` to learn that it is built for a judge.
pub const SUBMISSION: &str = "submission";
/// The program prints in some other way than through `common_io`.
pub const SHARED_STDOUT: &str = "shared_stdout";
/// The user wants a short file, and so the plain twin of what is tuned.
pub const PLAIN_SCANNER: &str = "plain_scanner";
const OURS: [&str; 3] = [SUBMISSION, SHARED_STDOUT, PLAIN_SCANNER];

pub const ALWAYS: CfgExpr = CfgExpr::All(Vec::new());
pub const NEVER: CfgExpr = CfgExpr::Any(Vec::new());

/// What is known in one crate. The rest, such as the processor, is left to the judge's compiler.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// Those of our own names that are set.
    pub cfgs: &'a [&'a str],
    /// The features that are on. A solution's are unknown: its conditions stay as they are written.
    pub features: Option<&'a [String]>,
}

/// Gives nothing if the `tokens` are no condition, as in a macro that fills one in.
pub fn parse(tokens: &[Token]) -> Option<CfgExpr> {
    tokens.iter().map(|token| token.text.as_str()).collect::<String>().parse().ok()
}

impl Known<'_> {
    /// `condition` without the parts that are known. It may become `ALWAYS` or `NEVER`.
    pub fn simplified(self, condition: &CfgExpr) -> CfgExpr {
        let truth = |holds: bool| if holds { ALWAYS } else { NEVER };
        match condition {
            CfgExpr::All(parts) => self.joined(parts, CfgExpr::All, NEVER),
            CfgExpr::Any(parts) => self.joined(parts, CfgExpr::Any, ALWAYS),
            CfgExpr::Not(inner) => match self.simplified(inner) {
                known if known == ALWAYS || known == NEVER => truth(known == NEVER),
                unknown => CfgExpr::Not(Box::new(unknown)),
            },
            CfgExpr::Value(Cfg::Name(name)) if name.as_str() == "test" => NEVER,
            CfgExpr::Value(Cfg::Name(name)) if OURS.contains(&name.as_str()) => {
                truth(self.cfgs.contains(&name.as_str()))
            }
            CfgExpr::Value(Cfg::KeyPair(key, value)) if key.as_str() == "feature" => {
                self.features.map_or(condition.clone(), |on| truth(on.contains(value)))
            }
            _ => condition.clone(),
        }
    }

    /// One part that is `decisive` settles the whole. The opposite value changes nothing.
    fn joined(
        self,
        parts: &[CfgExpr],
        join: fn(Vec<CfgExpr>) -> CfgExpr,
        decisive: CfgExpr,
    ) -> CfgExpr {
        let mut parts: Vec<CfgExpr> = parts.iter().map(|part| self.simplified(part)).collect();
        if parts.contains(&decisive) {
            return decisive;
        }
        parts.retain(|part| *part != ALWAYS && *part != NEVER);
        if parts.len() == 1 { parts.remove(0) } else { join(parts) }
    }
}
