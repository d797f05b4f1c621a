//! Resource quantities such as `500m` and `1Gi`.

use std::iter::Sum;
use std::ops::Add;
use std::sync::LazyLock;

use regex::Regex;

use crate::manifest::Field;
use crate::yaml::Value;

static FORM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\+?([0-9]*)(?:\.([0-9]*))?(?:[eE]([+-]?[0-9]+)|([KMGTPE])i|([numkMGTPE]))?$")
        .expect("the pattern is valid")
});

/// An amount in thousandths, rounded up as the scheduler rounds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quantity(u128);

impl Quantity {
    pub fn of(field: Field) -> Option<Self> {
        match field.node()?.value() {
            Value::Int(number) => Some(Self(u128::try_from(number).ok()? * 1000)),
            Value::Float(number) => Self::parse(&number.to_string()),
            Value::Str(text) => Self::parse(text),
            _ => None,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::scaled(text.trim(), 3).map(Self)
    }

    /// Whether `text` is spelt as a quantity, however large.
    pub fn has_form(text: &str) -> bool {
        !text.is_empty() && FORM.is_match(text)
    }

    /// The amount that `text` spells times ten to the power of `places`, rounded up.
    pub fn scaled(text: &str, places: i32) -> Option<u128> {
        let parts = FORM.captures(text)?;
        let part = |index| parts.get(index).map_or("", |part| part.as_str());
        let mut digits: u128 = format!("{}{}", part(1), part(2)).parse().ok()?;
        let mut exponent = places - i32::try_from(part(2).len()).ok()?;
        if !part(3).is_empty() {
            exponent = exponent.checked_add(part(3).parse().ok()?)?;
        } else if !part(4).is_empty() {
            digits = digits.checked_mul(1 << (10 * ("KMGTPE".find(part(4))? + 1)))?;
        } else if !part(5).is_empty() {
            exponent += 3 * (i32::try_from("num kMGTPE".find(part(5))?).ok()? - 3);
        }
        let scale = 10u128.checked_pow(exponent.unsigned_abs())?;
        if exponent < 0 { Some(digits.div_ceil(scale)) } else { digits.checked_mul(scale) }
    }

    /// As a plain number, for a ratio.
    pub fn units(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// Whether it is more than `factor` times `base`.
    pub fn exceeds_multiple(self, base: Self, factor: Self) -> bool {
        self.0.saturating_mul(1000) > base.0.saturating_mul(factor.0)
    }

    /// The shortest exact spelling.
    pub fn spelt(self) -> String {
        if !self.0.is_multiple_of(1000) {
            return format!("{}m", self.0);
        }
        let units = self.0 / 1000;
        let suffixes = [
            ("Ti", 1 << 40),
            ("Gi", 1 << 30),
            ("Mi", 1 << 20),
            ("G", 1_000_000_000),
            ("M", 1_000_000),
            ("Ki", 1 << 10),
        ];
        match suffixes.iter().find(|(_, size)| units > 0 && units.is_multiple_of(*size)) {
            Some((suffix, size)) => format!("{}{suffix}", units / size),
            None => units.to_string(),
        }
    }
}

impl Add for Quantity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Quantity {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::default(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::Quantity;

    #[test]
    fn spellings_of_one_amount_are_equal() {
        let pairs = [
            ("1024Mi", "1Gi"),
            ("0.5", "500m"),
            (".5Gi", "512Mi"),
            ("1e3", "1000"),
            ("2000k", "2M"),
            ("1n", "1m"),
            ("1E", "1000000000G"),
        ];
        for (text, spelt) in pairs {
            assert_eq!(Quantity::parse(text).map(Quantity::spelt).as_deref(), Some(spelt));
        }
    }

    #[test]
    fn other_text_is_no_quantity() {
        for text in ["", "1GB", "Mi", "1K", "${CPU}", "-1", "1e999"] {
            assert_eq!(Quantity::parse(text), None, "{text}");
        }
    }
}
