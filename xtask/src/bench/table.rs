//! One problem's results, printed as they come.

use super::contenders::{Contender, FLOOR};
use super::timing::Timing;
use judge::host::{MEBIBYTE, Verdict};
use std::io::{self, Write};

type Row = (&'static str, Vec<Timing>);

pub struct Table {
    pub problem: String,
    /// Each contender's name, and whether it is a rival.
    columns: Vec<(String, bool)>,
    pub shapes: Vec<Row>,
    pub layouts: Vec<Row>,
}

impl Table {
    pub fn start(
        problem: &str,
        contenders: &[Contender],
        out: &mut impl Write,
    ) -> io::Result<Table> {
        write_row(problem, contenders.iter().map(|contender| contender.name.clone()), out)?;
        let columns =
            contenders.iter().map(|contender| (contender.name.clone(), contender.is_rival));
        Ok(Table {
            problem: problem.to_owned(),
            columns: columns.collect(),
            shapes: Vec::new(),
            layouts: Vec::new(),
        })
    }

    /// Time over the floor's, on each shape that the contender finished.
    pub fn ratios(&self, contender: usize) -> Vec<(&'static str, f64)> {
        ratios(&self.shapes, contender)
    }

    pub fn finish(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out)?;
        for (index, (name, _)) in self.columns.iter().enumerate().skip(FLOOR + 1) {
            let ratios = self.ratios(index);
            let Some((shape, most)) = worst(&ratios) else {
                writeln!(out, "{name}: finished no shape")?;
                continue;
            };
            let finished = ratios.len();
            let logarithms: f64 = ratios.iter().map(|(_, ratio)| ratio.ln()).sum();
            let mean = (logarithms / finished as f64).exp();
            let all = self.shapes.len();
            let in_words =
                |(layout, most): (&str, f64)| format!("; worst layout {most:.2}x, {layout}");
            let layouts =
                worst(&self::ratios(&self.layouts, index)).map_or(String::new(), in_words);
            writeln!(
                out,
                "{name}: geometric mean {mean:.2}x the floor on {finished} of {all} shapes; \
                worst {most:.2}x, on {shape}{layouts}"
            )?;
        }
        writeln!(out)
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

pub fn write_timings(title: &str, timings: &[Timing], out: &mut impl Write) -> io::Result<()> {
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
    write_row(title, cells, out)
}

fn ratios(rows: &[Row], contender: usize) -> Vec<(&'static str, f64)> {
    rows.iter().filter_map(|(name, timings)| Some((*name, ratio(timings, contender)?))).collect()
}

fn worst(ratios: &[(&'static str, f64)]) -> Option<(&'static str, f64)> {
    ratios.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))
}

fn ratio(timings: &[Timing], contender: usize) -> Option<f64> {
    match (timings[contender], timings[FLOOR]) {
        (Timing::Done { time, .. }, Timing::Done { time: floor, .. }) => {
            Some(time.div_duration_f64(floor))
        }
        _ => None,
    }
}

fn write_row(
    title: &str,
    cells: impl Iterator<Item = String>,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{title:<23}{}", cells.map(|cell| format!(" | {cell:>28}")).collect::<String>())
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
        let mut out = Vec::new();
        table(Timing::Failed(Verdict::TimeLimit)).finish(&mut out).unwrap();
        let out = String::from_utf8(out).unwrap();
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
