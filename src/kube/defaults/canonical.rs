//! How the server spells quantities and bytes.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::Value;

const NANO: i32 = -9;
const MILLI: i32 = -3;
const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY: [&str; 7] = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

pub fn bytes(value: Value) -> Value {
    let decoded = value.as_str().and_then(|text| STANDARD.decode(text.replace(['\r', '\n'], "")).ok());
    decoded.map_or(value, |bytes| STANDARD.encode(bytes).into())
}

pub fn quantity(value: Value) -> Value {
    rounded(value, NANO)
}

/// An entry of a resource list, which is rounded up to thousandths.
pub fn resource(value: Value) -> Value {
    rounded(value, MILLI)
}

fn rounded(value: Value, precision: i32) -> Value {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    respell(text.trim(), precision).map_or(value, Value::from)
}

/// The amount keeps its notation (binary, decimal or exponent), with the largest unit that is exact.
fn respell(text: &str, precision: i32) -> Option<String> {
    let (number, suffix) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let mut digits: u128 = format!("{whole}{fraction}").parse().ok()?;
    let decimal = DECIMAL.iter().position(|unit| *unit == suffix);
    let binary = BINARY.iter().position(|unit| *unit == suffix).filter(|power| *power > 0);
    let exponent = match (decimal, binary) {
        (Some(position), _) => NANO + 3 * position as i32,
        (_, Some(power)) => {
            digits = digits.checked_mul(1 << (10 * power))?;
            0
        }
        _ => suffix.strip_prefix(['e', 'E'])?.parse::<i16>().ok()?.into(),
    };
    let shift = exponent - i32::from(u8::try_from(fraction.len()).ok()?) - precision;
    let scale = 10u128.checked_pow(shift.unsigned_abs())?;
    let mut amount = if shift < 0 { digits.div_ceil(scale) } else { digits.checked_mul(scale)? };
    let one = 10u128.pow(precision.unsigned_abs());
    if amount == 0 {
        return Some("0".to_owned());
    }
    if binary.is_some() && amount.is_multiple_of(one) && amount / one >= 1024 {
        let power = ((amount / one).trailing_zeros() as usize / 10).min(BINARY.len() - 1);
        return Some(format!("{}{}", (amount / one) >> (10 * power), BINARY[power]));
    }
    let mut exponent = precision;
    while amount.is_multiple_of(1000) {
        (amount, exponent) = (amount / 1000, exponent + 3);
    }
    if decimal.is_none() && binary.is_none() && exponent != 0 {
        return Some(format!("{amount}e{exponent}"));
    }
    Some(format!("{amount}{}", DECIMAL.get(((exponent - NANO) / 3) as usize)?))
}
