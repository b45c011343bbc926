//! Finds runs of characters of one kind, 64 bytes at a time.
//!
//! A loop over characters guesses wrong at both ends of every word, and that is most of what
//! splitting costs. Here SIMD turns a block into one bit a byte, and words are where the bits change.

use std::ops::Range;

use wide::u8x16;

use crate::language::{Kind, Kinds};

const BLOCK: usize = 64;

/// The characters of some kind, in a form that tests sixteen bytes at once.
#[derive(Clone, Copy)]
pub struct Class {
    kind: Kind,
    /// For each value of a byte's low four bits, which values of its high bits make a member.
    ascii: u8x16,
}

impl Class {
    pub fn new(kind: Kind) -> Self {
        let mut ascii = [0; 16];
        for byte in (0..128).filter(|&byte| Kinds::get().of(char::from(byte)).is(kind)) {
            ascii[usize::from(byte & 15)] |= 1 << (byte >> 4);
        }
        Self { kind, ascii: ascii.into() }
    }

    /// A bit for each of `bytes` that is an ASCII member.
    #[inline(always)]
    fn members(self, bytes: [u8; 16]) -> u64 {
        let (bytes, bits) = (
            u8x16::from(bytes),
            u8x16::from([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]),
        );
        let found = self.ascii.shuffle(bytes & u8x16::splat(15)) & bits.shuffle(bytes >> 4u32);
        u64::from(!found.simd_eq(u8x16::ZERO).to_bitmask() as u16)
    }

    /// Where the run of members from byte `at` ends.
    #[inline(always)]
    pub fn skip(self, kinds: &Kinds, text: &str, at: usize) -> usize {
        let ahead = text.as_bytes()[at..]
            .first_chunk()
            .map_or(0, |&bytes| self.members(bytes).trailing_ones());
        kinds.skip(text, at + ahead as usize, |kind| kind.is(self.kind))
    }

    /// Calls `found` with each longest run of members.
    #[inline(always)]
    pub fn runs(self, text: &str, found: impl FnMut(Range<usize>)) {
        self.runs_where(text, 0, found);
    }

    /// Calls `found` with each longest run of other characters.
    #[inline(always)]
    pub fn runs_between(self, text: &str, found: impl FnMut(Range<usize>)) {
        self.runs_where(text, u64::MAX, found);
    }

    #[inline(always)]
    fn runs_where(self, text: &str, flip: u64, mut found: impl FnMut(Range<usize>)) {
        let (blocks, rest) = text.as_bytes().as_chunks::<BLOCK>();
        let mut last = [0; BLOCK];
        last[..rest.len()].copy_from_slice(rest);
        // The start of a run that is still open, and the bits of a character that spans two blocks.
        let (mut open, mut carried) = (None, 0);
        for (index, block) in blocks.iter().chain([&last]).enumerate() {
            let offset = index * BLOCK;
            let mut inside = self.block(text, offset, block, &mut carried) ^ flip;
            if index == blocks.len() {
                inside &= (1 << rest.len()) - 1;
            }
            let before = inside << 1 | u64::from(open.is_some());
            let (mut starts, mut ends) = (inside & !before, !inside & before);
            let next = |bits: &mut u64| {
                let place = offset + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                place
            };
            while ends != 0 {
                let start = open.take().unwrap_or_else(|| next(&mut starts));
                found(start..next(&mut ends));
            }
            if starts != 0 {
                open = Some(next(&mut starts));
            }
        }
    }

    /// A bit for each byte of the block at `offset` that is part of a member.
    #[inline(always)]
    fn block(self, text: &str, offset: usize, block: &[u8; BLOCK], carried: &mut u64) -> u64 {
        let (mut members, mut leads) = (std::mem::take(carried), 0);
        for (quarter, &bytes) in block.as_chunks::<16>().0.iter().enumerate() {
            members |= self.members(bytes) << (16 * quarter);
            // The first byte of any other character has its two high bits set.
            let bytes = u8x16::from(bytes);
            leads |= u64::from((bytes & (bytes + bytes)).simd_ge(u8x16::splat(128)).to_bitmask())
                << (16 * quarter);
        }
        while leads != 0 {
            let place = leads.trailing_zeros() as usize;
            leads &= leads - 1;
            if let Some((kind, end)) = Kinds::get().at(text, offset + place)
                && kind.is(self.kind)
            {
                let bits = (1 << (end - offset - place)) - 1;
                members |= bits << place;
                *carried = bits >> 1 >> (BLOCK - 1 - place);
            }
        }
        members
    }
}
