//! Random numbers four at a time, by Blackman and Vigna's xoshiro128+. A Mersenne Twister would
//! take as long as the rest of a draw, so it only seeds this.

use wide::{f32x4, i32x4, u32x4};

use super::Random;

/// Four generators side by side.
#[derive(Clone, Copy)]
pub(crate) struct FourDice([u32x4; 4]);

impl FourDice {
    pub fn new(random: &mut Random) -> Self {
        let mut bits = |_| (random.uniform() * f64::from(u32::MAX)) as u32;
        Self([(); 4].map(|()| u32x4::new(std::array::from_fn(&mut bits))))
    }

    /// Four numbers in `[0, 1)`.
    #[inline(always)]
    pub fn roll(&mut self) -> f32x4 {
        let [a, b, c, d] = self.0;
        let (mixed_c, mixed_d) = (c ^ a, d ^ b);
        self.0 = [a ^ mixed_d, b ^ mixed_c, mixed_c ^ (b << 9), mixed_d << 11 | mixed_d >> 21];
        let high_bits: u32x4 = (a + d) >> 8;
        bytemuck::cast::<_, i32x4>(high_bits).round_float() * (1.0 / (1 << 24) as f32)
    }
}
