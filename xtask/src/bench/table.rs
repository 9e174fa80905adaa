//! One problem's results, and their text.

use super::contenders::{Contender, FLOOR};
use super::timing::Timing;
use itertools::Itertools;
use judge::host::{MEBIBYTE, Verdict};

type Row = (&'static str, Vec<Timing>);

pub struct Table {
    pub problem: String,
    /// Each contender's name, and whether it is a rival.
    columns: Vec<(String, bool)>,
    pub shapes: Vec<Row>,
    pub layouts: Vec<Row>,
}

impl Table {
    pub fn new(problem: &str, contenders: &[Contender]) -> Table {
        let columns = contenders.iter().map(|it| (it.name.clone(), it.is_rival)).collect();
        Table { problem: problem.to_owned(), columns, shapes: Vec::new(), layouts: Vec::new() }
    }

    pub fn heading(&self) -> String {
        row(&self.problem, self.columns.iter().map(|(name, _)| name.clone()))
    }

    /// Time over the floor's, on each shape that the contender finished.
    pub fn ratios(&self, contender: usize) -> Vec<(&'static str, f64)> {
        ratios(&self.shapes, contender)
    }

    /// A line on each contender but the floor.
    pub fn summary(&self) -> String {
        let contenders = self.columns.iter().enumerate().skip(FLOOR + 1);
        contenders.map(|(index, (name, _))| format!("{name}: {}\n", self.sum_up(index))).collect()
    }

    fn sum_up(&self, contender: usize) -> String {
        let by_shape = self.ratios(contender);
        let Some((shape, most)) = worst(&by_shape) else { return "finished no shape".to_owned() };
        let (finished, all) = (by_shape.len(), self.shapes.len());
        let logarithms: f64 = by_shape.iter().map(|(_, ratio)| ratio.ln()).sum();
        let mean = (logarithms / finished as f64).exp();
        let mut text = format!("geometric mean {mean:.2}x the floor on {finished} of {all} shapes");
        text += &format!("; worst {most:.2}x, on {shape}");
        if let Some((layout, most)) = worst(&ratios(&self.layouts, contender)) {
            text += &format!("; worst layout {most:.2}x, {layout}");
        }
        text
    }

    /// Whether every answer was right. A rival may run out of time.
    pub fn passed(&self) -> bool {
        let rows = self.shapes.iter().chain(&self.layouts);
        let mut cells = rows.flat_map(|(_, timings)| timings.iter().zip(&self.columns));
        cells.all(|(timing, (_, is_rival))| match timing {
            Timing::Failed(verdict) => *verdict == Verdict::TimeLimit && *is_rival,
            _ => true,
        })
    }
}

pub fn row_of_timings(title: &str, timings: &[Timing]) -> String {
    let cells = timings.iter().enumerate().map(|(index, timing)| match *timing {
        Timing::Done { time, peak_bytes } => {
            let ratio = ratio(timings, index).map_or(String::new(), |ratio| format!("{ratio:.2}x"));
            let milliseconds = time.as_secs_f64() * 1e3;
            let mebibytes = peak_bytes as f64 / MEBIBYTE as f64;
            format!("{milliseconds:.2} ms {ratio:>7} {mebibytes:>5.1} MiB")
        }
        Timing::Failed(verdict) => verdict.to_string(),
        Timing::Skipped => "skipped".to_owned(),
    });
    row(title, cells)
}

fn ratios(rows: &[Row], contender: usize) -> Vec<(&'static str, f64)> {
    rows.iter().filter_map(|(name, timings)| Some((*name, ratio(timings, contender)?))).collect()
}

fn worst(ratios: &[(&'static str, f64)]) -> Option<(&'static str, f64)> {
    ratios.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))
}

fn ratio(timings: &[Timing], contender: usize) -> Option<f64> {
    let Timing::Done { time, .. } = timings[contender] else { return None };
    let Timing::Done { time: floor, .. } = timings[FLOOR] else { return None };
    Some(time.div_duration_f64(floor))
}

fn row(title: &str, cells: impl Iterator<Item = String>) -> String {
    format!("{title:<23} | {:>28}", cells.format(" | "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    fn table(rival: Timing) -> Table {
        let done = |ms| Timing::Done { time: Duration::from_millis(ms), peak_bytes: 0 };
        let columns =
            ["floor", "submission", "binary", "rival"].map(|name| (name.into(), name == "rival"));
        let shapes = vec![
            ("a", vec![done(1), done(2), done(1), rival]),
            ("b", vec![done(2), done(16), done(2), done(6)]),
        ];
        Table { problem: "p".into(), columns: columns.to_vec(), shapes, layouts: Vec::new() }
    }

    #[test]
    fn sums_up_the_shapes_that_were_finished() {
        let out = table(Timing::Failed(Verdict::TimeLimit)).summary();
        assert!(
            out.contains(
                "submission: geometric mean 4.00x the floor on 2 of 2 shapes; worst 8.00x, on b"
            ),
            "{out}"
        );
        assert!(out.contains("rival: geometric mean 3.00x the floor on 1 of 2 shapes"), "{out}");
    }

    #[test]
    fn a_rival_may_be_slow_but_not_wrong() {
        assert!(table(Timing::Failed(Verdict::TimeLimit)).passed());
        assert!(!table(Timing::Failed(Verdict::WrongAnswer)).passed());
    }
}
