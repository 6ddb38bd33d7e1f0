//! Fits one axis of any length into a few cells, keeping order and adjacency.
//!
//! The coordinates at which anything happens each keep a cell, as do short stretches between them.
//! A longer stretch becomes a break:
//!
//! ```text
//!   coordinates   0 1 2 . . . . . 99999998 99999999 100000000
//!   cells         0 1 2     ≈              99999999 100000000
//! ```

/// Beyond this many cells an axis is squeezed even if it would fit, since its cells would be tiny.
const TRUE_SCALE: usize = 48;

/// What one cell of an axis stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Exact(i64),
    /// Part of a squeezed stretch after this coordinate; the middle part carries the sign.
    Break {
        after: i64,
        is_middle: bool,
    },
    /// Several coordinates that matter, from this one on.
    Merged(i64),
}

#[derive(Clone, Debug)]
pub struct Axis {
    /// From the least coordinate up.
    pub bands: Vec<Band>,
    /// The coordinates that matter, if each has a cell.
    pub landmarks: Vec<i64>,
    last: i64,
}

impl Band {
    pub const fn coordinate(self) -> Option<i64> {
        match self {
            Self::Exact(coordinate) | Self::Merged(coordinate) => Some(coordinate),
            Self::Break { .. } => None,
        }
    }
}

impl Axis {
    /// The truest axis of at most `most` cells for `landmarks`, which are sorted and distinct.
    pub fn fit(landmarks: &[i64], most: usize) -> Option<Self> {
        let length = |kept: u64| {
            1 + landmarks
                .windows(2)
                .map(|pair| 1 + kept.min(pair[1].abs_diff(pair[0]) - 1))
                .sum::<u64>()
        };
        let kept = [u64::MAX, 3, 1].into_iter().find(|&kept| {
            length(kept) <= if kept > 3 { most.min(TRUE_SCALE) } else { most } as u64
        })?;
        Some(Self::squeezed(landmarks, kept))
    }

    /// Leaves at most `kept` cells between one landmark and the next.
    pub fn squeezed(landmarks: &[i64], kept: u64) -> Self {
        let mut bands = vec![Band::Exact(landmarks[0])];
        for pair in landmarks.windows(2) {
            if pair[1].abs_diff(pair[0]) - 1 <= kept {
                bands.extend((pair[0] + 1..pair[1]).map(Band::Exact));
            } else {
                bands.extend(
                    (0..kept)
                        .map(|part| Band::Break { after: pair[0], is_middle: part == kept / 2 }),
                );
            }
            bands.push(Band::Exact(pair[1]));
        }
        Self { bands, landmarks: landmarks.to_vec(), last: landmarks[landmarks.len() - 1] }
    }

    /// Shares the landmarks out evenly among `most` cells. The first and last keep their own, and
    /// the widest gaps stay breaks, so that a far wall is not drawn next to the path.
    pub fn merged(landmarks: &[i64], most: usize) -> Self {
        let (first, last) = (landmarks[0], landmarks[landmarks.len() - 1]);
        let inner = &landmarks[1..landmarks.len() - 1];
        // At most three gaps can each be over a quarter of the whole.
        let clusters = inner.chunk_by(|one, next| next.abs_diff(*one) <= last.abs_diff(first) / 4);
        let spare = most.saturating_sub(1 + 2 * clusters.clone().count());
        let mut bands = vec![Band::Exact(first)];
        for cluster in clusters {
            let cells = cluster.len().min(1 + spare * cluster.len() / inner.len());
            bands
                .extend((0..cells).map(|cell| Band::Merged(cluster[cell * cluster.len() / cells])));
            bands.push(Band::Break { after: cluster[cluster.len() - 1], is_middle: true });
        }
        bands.pop();
        bands.push(Band::Exact(last));
        Self { bands, landmarks: Vec::new(), last }
    }

    /// Where a landmark is, in half cells: cell `n` has its middle at `2n + 1`, and whatever is
    /// beyond the axis lies on its outer edge.
    pub fn half_step(&self, coordinate: i64) -> usize {
        let starts_by = |band: &Band| match *band {
            Band::Exact(first) | Band::Merged(first) => first <= coordinate,
            Band::Break { after, .. } => after < coordinate,
        };
        if coordinate > self.last {
            2 * self.bands.len()
        } else {
            (2 * self.bands.partition_point(starts_by)).saturating_sub(1)
        }
    }

    pub fn has_breaks(&self) -> bool {
        self.bands.iter().any(|band| band.coordinate().is_none())
    }

    /// The cells worth a label, with their coordinates, most wanted first: `favourites`, then other
    /// landmarks, then round numbers. A merged cell goes by a favourite in it, or else by its first
    /// coordinate. Nothing outside `within` is labelled.
    pub fn labels(&self, favourites: &[i64], within: (i64, i64)) -> Vec<(usize, i64)> {
        let label = |(cell, band): (usize, &Band)| {
            let first = band.coordinate()?;
            let favourite = favourites.iter().find(|&&it| self.half_step(it) == 2 * cell + 1);
            Some((cell, favourite.copied().unwrap_or(first)))
        };
        let mut labels: Vec<_> = self.bands.iter().enumerate().filter_map(label).collect();
        labels.retain(|label| (within.0..=within.1).contains(&label.1));
        let has_breaks = self.has_breaks();
        labels.sort_by_cached_key(|&(_, coordinate)| {
            let favour =
                favourites.iter().position(|&it| it == coordinate).unwrap_or(favourites.len());
            let is_landmark = has_breaks && self.landmarks.binary_search(&coordinate).is_ok();
            (favour, !is_landmark, coordinate % 10 != 0, coordinate % 5 != 0)
        });
        labels
    }
}

/// The landmarks on each side of `focus` that are sure to fit in `most` cells, as a range.
pub fn window(landmarks: &[i64], focus: i64, most: usize) -> (i64, i64) {
    let middle = landmarks.partition_point(|&it| it < focus);
    let around = |reach: usize| {
        &landmarks[middle.saturating_sub(reach)..landmarks.len().min(middle + reach + 1)]
    };
    let widest = (1..most)
        .map(around)
        .take_while(|near| Axis::fit(near, most).is_some())
        .last()
        .unwrap_or(around(0));
    (widest[0], widest[widest.len() - 1])
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn a_merged_cell_is_labelled_with_the_favourite_in_it() {
        let axis = Axis::merged(&Vec::from_iter(0..1000), 12);
        let labels = axis.labels(&[998, 555], (1, 998));
        assert_eq!(labels[..2], [998, 555].map(|it| (axis.half_step(it) / 2, it)));
    }
}
