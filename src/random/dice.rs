//! Seeded draws that are cheap enough for the inner loop of training.

/// The SplitMix64 generator. No peer's stream is to be matched here, and training draws hundreds
/// of millions of numbers, for which the Mersenne Twister is too slow.
#[derive(Debug, Clone)]
pub(crate) struct Dice(u64);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    #[inline]
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number in `[0, 1)`.
    #[inline]
    pub fn uniform(&mut self) -> f32 {
        (self.bits() >> 40) as i32 as f32 / (1 << 24) as f32
    }

    /// One of `0..n`.
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        scaled(self.bits(), n)
    }
}

#[inline]
fn scaled(bits: u64, n: usize) -> usize {
    (((bits >> 32) * n as u64) >> 32) as usize
}

/// Draws by weight in constant time, by Walker's alias method: each slot is shared by its own item
/// and at most one other.
#[derive(Debug, Clone)]
pub(crate) struct Urn {
    /// The own item's share of the slot, out of 2³², and the other item.
    slots: Vec<(u32, u32)>,
}

impl Urn {
    pub fn new(weights: &[f64]) -> Self {
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        let mut left: Vec<f64> = weights.iter().map(|weight| weight / mean).collect();
        let mut slots: Vec<_> = (0..weights.len() as u32).map(|item| (u32::MAX, item)).collect();
        let (mut light, mut heavy): (Vec<_>, Vec<_>) =
            (0..weights.len()).partition(|&item| left[item] < 1.0);
        while let (Some(own), Some(&other)) = (light.pop(), heavy.last()) {
            slots[own] = ((left[own] * f64::from(u32::MAX)) as u32, other as u32);
            left[other] -= 1.0 - left[own];
            light.extend(heavy.pop_if(|other| left[*other] < 1.0));
        }
        Self { slots }
    }

    #[inline]
    pub fn draw(&self, dice: &mut Dice) -> u32 {
        let bits = dice.bits();
        let slot = scaled(bits, self.slots.len());
        let (share, other) = self.slots[slot];
        std::hint::select_unpredictable((bits as u32) < share, slot as u32, other)
    }
}
