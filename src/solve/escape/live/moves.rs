//! The messages and tries worth searching. Codes that stand alike are interchangeable, so only one of each kind is.

use itertools::Itertools;

use super::position::{Position, Suspect};
use crate::rules::escape::{Code, Codes, Room};

impl Position {
    /// The most even splits come first. With `is_ordered`, no two codes stand alike.
    pub(super) fn texts(&self, room: &Room, is_ordered: bool, most_alike: u32) -> Vec<Codes> {
        let mut texts = vec![0u16];
        for kind in self.kinds(room, is_ordered) {
            let firsts = kind.iter().scan(0, |bits, code| {
                *bits |= Codes::one(*code).bits();
                Some(*bits)
            });
            let grown = firsts.flat_map(|more| texts.iter().map(move |bits| bits | more));
            texts.extend(grown.filter(|bits| bits.count_ones() <= room.rules().group).collect_vec());
        }
        let with_unevenness = |codes: Codes| {
            let mut sizes = [[0u32; 2]; 1 << super::MOST_MESSAGES];
            self.fits.iter().for_each(|it| sizes[usize::from(it.owed)][usize::from(it.codes.meets(codes))] += 1);
            let sizes = sizes.as_flattened();
            let unevenness: u32 = sizes.iter().map(|size| size * size).sum();
            sizes.iter().all(|&size| size <= most_alike).then_some((unevenness, codes))
        };
        let useful = texts.into_iter().filter_map(Codes::from_bits).filter_map(with_unevenness);
        useful.sorted_unstable().map(|(_, codes)| codes).collect()
    }

    /// The tries worth searching, from the middle code outwards. A warm padlock has nothing more to say of a code that
    /// no longer fits.
    pub(super) fn tries(&self, room: &Room, is_ordered: bool) -> Vec<Codes> {
        if is_ordered {
            let from_middle = |&(at, _): &(usize, &Suspect)| (2 * at + 1).abs_diff(self.fits.len());
            return self.fits.iter().enumerate().sorted_by_key(from_middle).map(|(_, it)| it.codes).collect();
        }
        let kinds = self.kinds(room, false);
        let kinds_of =
            |codes: &Codes| kinds.iter().map(|kind| kind.iter().filter(|&&it| codes.has(it)).count()).collect_vec();
        self.fits.iter().map(|it| it.codes).unique_by(kinds_of).collect()
    }

    /// Every way to part the other codes in two after a try, the most even first.
    pub(super) fn splits(&self, room: &Room, tried: Codes) -> Vec<Vec<Self>> {
        let others = self.fits.iter().copied().filter(|it| it.codes != tried).collect_vec();
        let mut sides = vec![0u16];
        for kind in others.iter().map(|it| it.owed).unique() {
            let firsts = others.iter().filter(|it| it.owed == kind).scan(0, |bits, it| {
                *bits |= it.codes.bits();
                Some(*bits)
            });
            sides.extend(firsts.flat_map(|more| sides.iter().map(move |bits| bits | more)).collect_vec());
        }
        sides.retain(|bits| 2 * bits.count_ones() as usize <= others.len());
        sides.sort_by_key(|bits| std::cmp::Reverse(bits.count_ones()));
        let part = |bits: u16| {
            let fits = others.iter().copied().filter(|it| it.codes.bits() & bits != 0).collect_vec();
            (!fits.is_empty()).then(|| self.after_a_try(room, fits))
        };
        sides.into_iter().map(|bits| [!bits, bits].into_iter().filter_map(part).collect()).collect()
    }

    fn kinds(&self, room: &Room, is_ordered: bool) -> Vec<Vec<Code>> {
        let mut kinds: Vec<Vec<Code>> = Vec::new();
        for code in room.codes().filter(|&code| self.fits.iter().any(|it| it.codes.has(code))) {
            match kinds.iter_mut().find(|kind| !is_ordered && self.stand_alike(kind[0], code)) {
                Some(kind) => kind.push(code),
                None => kinds.push(vec![code]),
            }
        }
        kinds
    }

    /// Whether swapping them would change nothing.
    fn stand_alike(&self, one: Code, other: Code) -> bool {
        let both = Codes::one(one).bits() | Codes::one(other).bits();
        let has_twin = |it: &Suspect| {
            let twin = self.fits.binary_search_by_key(&(it.codes.bits() ^ both), |it| it.codes.bits());
            twin.is_ok_and(|at| self.fits[at].owed == it.owed)
        };
        self.fits.iter().filter(|it| it.codes.has(one) != it.codes.has(other)).all(has_twin)
    }
}
