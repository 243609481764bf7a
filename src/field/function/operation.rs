//! The arithmetic of user functions.

use wide::f64x2;

use crate::math::{self, max, min};

/// Calls `$then!` with the three names given, and then every operation as a formula of them. Those of the first list
/// also hold for pairs of numbers in a SIMD register.
macro_rules! operations {
    ($then:ident, $a:ident, $b:ident, $c:ident) => {
        $then! {
            $a, $b, $c;
            Add => $a + $b,
            Subtract => $a - $b,
            Multiply => $a * $b,
            Divide => $a / $b,
            MultiplyAdd => $a * $b + $c,
            MultiplySubtract => $c - $a * $b,
            Abs => $a.abs(),
            Sqrt => $a.sqrt();
            Negate => -$a,
            Less => truth($a < $b),
            LessOrEqual => truth($a <= $b),
            Equal => truth($a == $b),
            Unequal => truth($a != $b),
            And => truth($a != 0.0 && $b != 0.0),
            Or => truth($a != 0.0 || $b != 0.0),
            IfNegative => if $a < 0.0 { $b } else { $c },
            Select => if $a != 0.0 { $b } else { $c },
            // IEEE 754's minimumNumber and maximumNumber, which pass over a NaN.
            MinNumber => if $a.is_nan() { $b } else { min($a, $b) },
            MaxNumber => if $a.is_nan() { $b } else { max($a, $b) },
            Round => $a.round_ties_even(),
            Min => min($a, $b),
            Max => max($a, $b),
            Floor => $a.floor(),
            Ceil => $a.ceil(),
            Truncate => $a.trunc(),
            Remainder => $a - ($a / $b).trunc() * $b,
            Pow => if $a > 0.0 { math::close_pow($a, $b) } else { math::pow($a, $b) },
            Exp => math::exp($a),
            Ln => math::ln($a),
            Log10 => math::log10($a),
            Sin => math::sin($a),
            Cos => math::cos($a),
            Tan => math::tan($a),
            Asin => math::asin($a),
            Acos => math::acos($a),
            Atan => math::atan($a),
            Atan2 => math::atan2($a, $b),
            Sinh => math::sinh($a),
            Cosh => math::cosh($a),
            Tanh => math::tanh($a),
            Asinh => math::asinh($a),
            Acosh => math::acosh($a),
            Atanh => math::atanh($a),
        }
    };
}

macro_rules! declare {
    ($($operand:ident),+; $($paired:ident => $of_pairs:expr),+; $($name:ident => $formula:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operation {
            $($paired,)+
            $($name,)+
        }
    };
}

operations!(declare, a, b, c);

#[inline(always)]
fn truth(holds: bool) -> f64 {
    if holds { 1.0 } else { 0.0 }
}

impl Operation {
    /// The operation on each of `N` lanes, after one dispatch. Operands that it does not take are not read. Each
    /// operation calls `take` itself, so that its result goes from registers straight to its place.
    #[inline(always)]
    pub(super) fn apply<const N: usize, T>(
        self,
        operands: [&[f64; N]; 3],
        take: impl FnOnce([f64; N]) -> T,
    ) -> T {
        macro_rules! each_lane {
            ($a:ident, $b:ident, $c:ident, $formula:expr) => {{
                let mut lanes = [0.0; N];
                for (lane, value) in lanes.iter_mut().enumerate() {
                    let ($a, $b, $c) = (operands[0][lane], operands[1][lane], operands[2][lane]);
                    let _ = ($b, $c);
                    *value = $formula;
                }
                take(lanes)
            }};
        }
        macro_rules! each_pair {
            ($a:ident, $b:ident, $c:ident, $formula:expr) => {{
                let mut lanes = [0.0; N];
                for (pair, values) in lanes.as_chunks_mut().0.iter_mut().enumerate() {
                    let of = |operand: usize| f64x2::from_array(operands[operand].as_chunks().0[pair]);
                    let ($a, $b, $c) = (of(0), of(1), of(2));
                    let _ = ($b, $c);
                    *values = $formula.to_array();
                }
                take(lanes)
            }};
        }
        macro_rules! dispatch {
            ($a:ident, $b:ident, $c:ident; $($paired:ident => $of_pairs:expr),+; $($name:ident => $formula:expr,)+) => {
                match self {
                    $(Operation::$paired if N.is_multiple_of(2) => each_pair!($a, $b, $c, $of_pairs),)+
                    $(Operation::$paired => each_lane!($a, $b, $c, $of_pairs),)+
                    $(Operation::$name => each_lane!($a, $b, $c, $formula),)+
                }
            };
        }
        operations!(dispatch, a, b, c)
    }
}
