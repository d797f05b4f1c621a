//! Names of the IANA time zone database.

const ZONES: &str = include_str!("../../../rules/time-zones.txt");

/// What to write instead, if no server knows `name`. The database gains a city now and then, so one that
/// is new in a known area passes unless it looks like a typo for another.
pub fn correction(name: &str) -> Option<String> {
    let zones = || ZONES.lines().filter(|line| !line.starts_with('#'));
    if name.starts_with("posix") || name.starts_with("right/") || zones().any(|zone| zone == name) {
        return None;
    }
    let lower = name.to_lowercase();
    let distances = zones().map(|zone| (strsim::osa_distance(&zone.to_lowercase(), &lower), zone));
    if let Some((_, zone)) =
        distances.min().filter(|(distance, zone)| *distance == 0 || (*distance <= 2 && zone.contains('/')))
    {
        return Some(format!("did you mean {zone}?"));
    }
    let may_be_new = name.split_once('/').is_some_and(|(area, city)| {
        zones().any(|zone| zone.split_once('/').is_some_and(|(known, _)| known == area))
            && city.starts_with(|letter: char| letter.is_ascii_uppercase())
            && city.chars().all(|letter| letter.is_ascii_alphabetic() || "_-/".contains(letter))
    });
    (!may_be_new).then(|| "use a name such as Etc/UTC or Europe/Paris".to_owned())
}
