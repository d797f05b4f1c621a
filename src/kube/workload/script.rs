//! The commands that a command line runs. This is no shell parser: anything complex yields nothing.

use crate::manifest::Field;

const SHELLS: [&str; 5] = ["sh", "bash", "ash", "dash", "zsh"];

/// Words after which a command still follows.
const LEAD_INS: [&str; 9] = ["until", "while", "if", "then", "else", "do", "!", "exec", "timeout"];

/// Commands that neither stop the container's process nor skip what follows.
const HARMLESS_COMMANDS: [&str; 5] = ["echo", "date", "set", "touch", "true"];

/// A program with its arguments, or the text that a shell is given.
pub struct Script<'a> {
    pub field: Field<'a>,
    text: String,
}

pub fn program_name(word: &str) -> &str {
    word.rsplit('/').next().unwrap_or_default()
}

pub fn is_shell(word: &str) -> bool {
    SHELLS.contains(&program_name(word))
}

impl<'a> Script<'a> {
    pub fn of(command_line: impl Iterator<Item = Field<'a>>) -> Option<Self> {
        let fields: Vec<_> = command_line.collect();
        let words: Vec<_> = fields.iter().map(|field| field.raw()).collect::<Option<_>>()?;
        if is_shell(words.first()?) {
            let is_c = |word: &&str| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
            let at = words.iter().position(is_c)? + 1;
            return Some(Self { field: *fields.get(at)?, text: words[at].replace("\\\n", " ") });
        }
        // With no shell, blanks and operators within a word mean nothing.
        let inert: Vec<_> = words.iter().map(|word| word.replace([' ', '\n', ';', '&', '|'], "_")).collect();
        Some(Self { field: fields[0], text: inert.join(" ") })
    }

    /// Each command as words, the first of which is its program's name.
    pub fn commands(&self) -> impl Iterator<Item = Vec<&str>> {
        let lines = self.text.lines().filter(|line| !line.trim_start().starts_with('#'));
        // A here-document is data, and we don't look for its end.
        let lines = lines.take_while(|line| !line.contains("<<"));
        lines.flat_map(|line| line.split([';', '&', '|', '(', '`'])).filter_map(|command| {
            let is_lead_in = |word: &&str| LEAD_INS.contains(word) || seconds(word).is_some();
            let mut words: Vec<_> = command.split_whitespace().skip_while(is_lead_in).collect();
            let program = words.first_mut()?;
            *program = program_name(program);
            Some(words)
        })
    }

    /// Whether it may carry on after a command fails.
    pub fn may_ignore_failure(&self) -> bool {
        let mut fallbacks = self.text.split("||").skip(1).map(str::trim_start);
        fallbacks.any(|fallback| !fallback.starts_with("exit") || fallback.starts_with("exit 0"))
    }

    /// The seconds for which it certainly sleeps before it does anything of note.
    pub fn opening_sleep(&self) -> f64 {
        opening_sleep(&self.text)
    }
}

fn opening_sleep(text: &str) -> f64 {
    let text = text.replace("&&", ";").replace(">&", ">").replace("&>", ">");
    if text.contains('&') {
        return 0.0;
    }
    let duration = |command: &str| {
        let is_plain = !command.contains(['|', '<', '`'])
            && ['"', '\''].iter().all(|quote| command.matches(*quote).count() % 2 == 0);
        match command.split_whitespace().collect::<Vec<_>>()[..] {
            _ if !is_plain => None,
            [] => Some(0.0),
            [program, time] if program_name(program) == "sleep" => seconds(time),
            [program, ..] => HARMLESS_COMMANDS.contains(&program_name(program)).then_some(0.0),
        }
    };
    let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    lines.flat_map(|line| line.split(';')).map_while(duration).sum()
}

fn seconds(word: &str) -> Option<f64> {
    if word == "infinity" {
        return Some(f64::INFINITY);
    }
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86400.0)];
    let with_unit = units.iter().find_map(|(unit, scale)| Some((word.strip_suffix(*unit)?, *scale)));
    let (number, scale) = with_unit.unwrap_or((word, 1.0));
    let is_decimal = number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    Some(number.parse::<f64>().ok().filter(|_| is_decimal)? * scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certain_sleep_counts() {
        for (text, expected) in [
            ("sleep 1m", 60.0),
            ("echo bye >&2; /bin/sleep 5 && sleep 2.5s\nkill $PID", 7.5),
            ("echo 'a; sleep 9; b'", 0.0),
            ("sleep 9 && stop &", 0.0),
            ("true || sleep 9", 0.0),
            ("sleep nan", 0.0),
        ] {
            assert_eq!(opening_sleep(text), expected, "{text}");
        }
    }
}
