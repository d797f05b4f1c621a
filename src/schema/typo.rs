//! Tells a typo from a name that a newer version or a fork may have added.

/// A shorter word is often one letter from another word, as `host` is from `post`.
const SHORTEST: usize = 5;

/// Whether `written` is `meant` in another case or style, or with one typo in its small letters.
///
/// A capital or a digit more likely sets two real names apart: `VMAgent` and `VLAgent`, `HTTP` and
/// `HTTPS`, `ipv4` and `ipv6`.
pub fn is_typo(written: &str, meant: &str) -> bool {
    let letters = |name| str::bytes(name).filter(|it| !b"-_".contains(it)).map(|it| it.to_ascii_lowercase());
    if letters(written).eq(letters(meant)) {
        return true;
    }
    if written.len().abs_diff(meant.len()) > 1 || strsim::osa_distance(written, meant) != 1 {
        return false;
    }
    let (written, meant) = (written.as_bytes(), meant.as_bytes());
    let start = written.iter().zip(meant).take_while(|(one, other)| one == other).count();
    let ends = written[start..].iter().rev().zip(meant[start..].iter().rev());
    let end = ends.take_while(|(one, other)| one == other).count();
    let [typed, missed] = [written, meant].map(|name| &name[start..name.len() - end]);
    let is_swap = typed.len() == 2;
    (meant.len() >= SHORTEST || (is_swap && meant.len() == SHORTEST - 1))
        && typed
            .iter()
            .chain(missed)
            .all(|it| it.is_ascii_lowercase() || (is_swap && it.is_ascii_uppercase()))
}

#[cfg(test)]
mod tests {
    use super::is_typo;

    #[test]
    fn a_case_a_style_or_one_small_letter_is_a_slip() {
        for written in ["secretname", "secret_name", "secetName", "secretNmae", "secrettName", "secretNane"] {
            assert!(is_typo(written, "secretName"), "{written}");
        }
        assert!(is_typo("nmae", "name"));
    }

    #[test]
    fn real_names_that_look_alike_are_no_slips() {
        let pairs = [("VLAgent", "VMAgent"), ("HTTPS", "HTTP"), ("TLSv13", "TLSv12"), ("post", "host")];
        for (written, meant) in pairs.into_iter().chain([("maxReplicas", "minReplicas"), ("naïve", "naive")])
        {
            assert!(!is_typo(written, meant), "{written}");
        }
    }
}
