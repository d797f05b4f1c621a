//! A duration as Go's `time.ParseDuration` reads it, such as `1h30m`.

const UNITS: [(&str, f64); 8] = [
    ("ns", 1e-9),
    ("us", 1e-6),
    ("µs", 1e-6),
    ("μs", 1e-6),
    ("ms", 1e-3),
    ("s", 1.0),
    ("m", 60.0),
    ("h", 3600.0),
];

pub fn seconds(text: &str) -> Option<f64> {
    let is_number = |letter: char| letter.is_ascii_digit() || letter == '.';
    let (mut rest, mut total) = (text.strip_prefix(['+', '-']).unwrap_or(text), None);
    if rest == "0" {
        return Some(0.0);
    }
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|it| !is_number(it))?);
        let (unit, after) = after.split_at(after.find(is_number).unwrap_or(after.len()));
        let (_, scale) = UNITS.iter().find(|(name, _)| *name == unit)?;
        (rest, total) = (after, Some(total.unwrap_or(0.0) + number.parse::<f64>().ok()? * scale));
    }
    total.map(|total| if text.starts_with('-') { -total } else { total })
}
