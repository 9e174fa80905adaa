//! The roads that can be reached from town 1, as adjacency matrices.

use super::input::{Header, Road};
use super::towns::Towns;
use common_io::{Result, Scanner};

/// After the three colours, the index of a road of any colour.
pub const ANY: usize = 3;

pub struct Map<const W: usize> {
    /// `neighbours[colour][town]` is a set of towns.
    pub neighbours: [Vec<Towns<W>>; ANY + 1],
    /// The towns in reach, in breadth-first order, so that neighbours are close together.
    pub order: Vec<usize>,
    pub in_reach: Towns<W>,
}

impl<const W: usize> Map<W> {
    pub fn read(header: &Header, input: &mut Scanner) -> Result<Self> {
        let mut neighbours = [(); ANY + 1].map(|()| vec![Towns::NONE; header.towns]);
        header.read_roads(input, |Road { ends, colour }| {
            let [a, b] = ends.map(usize::from);
            let rows = &mut neighbours[usize::from(colour)];
            rows[a].insert(b);
            rows[b].insert(a);
        })?;
        let [red, green, blue, any] = &mut neighbours;
        for (town, any) in any.iter_mut().enumerate() {
            *any = red[town].or(green[town]).or(blue[town]);
        }
        let mut order = vec![0];
        let mut in_reach = Towns::NONE;
        let mut done = 0;
        in_reach.insert(0);
        while let Some(&town) = order.get(done) {
            any[town].without(in_reach).for_each(|next| order.push(next));
            in_reach = in_reach.or(any[town]);
            done += 1;
        }
        Ok(Map { neighbours, order, in_reach })
    }

    /// Removes the towns with the fewest roads within `core`, and then those that
    /// are left with as few. What remains is known as a k-core.
    #[inline(always)]
    pub fn peel(&self, core: Towns<W>) -> Towns<W> {
        let any = &self.neighbours[ANY];
        let mut degrees = vec![usize::MAX; any.len()];
        core.for_each(|town| degrees[town] = any[town].and(core).len());
        // We go to 1.5 times the lowest degree, so that a few calls are enough for any map.
        let too_few = degrees.iter().min().map_or(0, |&fewest| fewest + fewest / 2);
        let mut leaving: Vec<usize> =
            (0..any.len()).filter(|&town| degrees[town] <= too_few).collect();
        let mut gone = Towns::NONE;
        while let Some(town) = leaving.pop() {
            gone.insert(town);
            any[town].and(core).without(gone).for_each(|next| {
                degrees[next] -= 1;
                if degrees[next] == too_few {
                    leaving.push(next);
                }
            });
        }
        core.without(gone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_is_peeled_off_a_triangle() {
        let mut input =
            Scanner::new("1 R 7 6  1 2 R  2 3 R  3 4 R  4 5 R  5 3 R  6 7 R".as_bytes());
        let map = Map::<1>::read(&Header::read(&mut input).unwrap(), &mut input).unwrap();
        assert_eq!((&map.order[..], map.in_reach.0), (&[0, 1, 2, 3, 4][..], [0b11111]));
        let triangle = map.peel(map.in_reach);
        assert_eq!((triangle.0, map.peel(triangle).0), ([0b11100], [0]));
    }
}
