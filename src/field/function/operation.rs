//! The arithmetic of user functions.

use crate::math::{self, max, min};

/// Calls `$then! { Name => formula, ... }` with every operation, as a formula of the three names given.
macro_rules! operations {
    ($then:ident, $a:ident, $b:ident, $c:ident) => {
        $then! {
            Add => $a + $b,
            Subtract => $a - $b,
            Multiply => $a * $b,
            Divide => $a / $b,
            MultiplyAdd => $a * $b + $c,
            MultiplySubtract => $c - $a * $b,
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
            Abs => $a.abs(),
            Floor => $a.floor(),
            Ceil => $a.ceil(),
            Truncate => $a.trunc(),
            Remainder => $a - ($a / $b).trunc() * $b,
            Sqrt => $a.sqrt(),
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
    ($($name:ident => $formula:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operation {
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
    /// The operation on each of `N` lanes, after one dispatch. Operands that it does not take are not read.
    #[inline(always)]
    pub(super) fn apply<const N: usize>(self, operands: [&[f64; N]; 3]) -> [f64; N] {
        let (mut a, mut b, mut c);
        macro_rules! dispatch {
            ($($name:ident => $formula:expr,)+) => {
                match self {
                    $(Operation::$name => {
                        let mut lanes = [0.0; N];
                        for (lane, value) in lanes.iter_mut().enumerate() {
                            (a, b, c) = (operands[0][lane], operands[1][lane], operands[2][lane]);
                            *value = $formula;
                            let _ = (b, c);
                        }
                        lanes
                    })+
                }
            };
        }
        operations!(dispatch, a, b, c)
    }
}
