//! A CronJob's schedule, as the `robfig/cron` library reads it.

struct Column {
    title: &'static str,
    least: u32,
    most: u32,
    /// Words for the values from `least` on.
    words: &'static [&'static str],
}

const COLUMNS: [Column; 5] = [
    Column { title: "minute", least: 0, most: 59, words: &[] },
    Column { title: "hour", least: 0, most: 23, words: &[] },
    Column { title: "day", least: 1, most: 31, words: &[] },
    Column {
        title: "month",
        least: 1,
        most: 12,
        words: &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"],
    },
    Column { title: "weekday", least: 0, most: 6, words: &["sun", "mon", "tue", "wed", "thu", "fri", "sat"] },
];
const SHORTHANDS: [&str; 7] =
    ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];

/// The error completes "its schedule …".
pub fn check(schedule: &str) -> Result<(), String> {
    if let Some(duration) = schedule.strip_prefix("@every ") {
        return if crate::kube::duration::seconds(duration).is_some() {
            Ok(())
        } else {
            Err("needs a duration in h, m or s after @every".to_owned())
        };
    }
    if schedule.starts_with('@') {
        return if SHORTHANDS.contains(&schedule) {
            Ok(())
        } else {
            Err(format!("is none of {}", SHORTHANDS.join(", ")))
        };
    }
    let fields: Vec<_> = schedule.split_whitespace().collect();
    if fields.len() != COLUMNS.len() {
        return Err(format!("needs 5 fields, and has {}", fields.len()));
    }
    for (field, column) in fields.iter().zip(&COLUMNS) {
        if let Some(part) = field.split(',').find(|part| !part.is_empty() && !column.accepts(part)) {
            return Err(format!(
                "has `{part}` for the {}, which runs from {} to {}",
                column.title, column.least, column.most
            ));
        }
    }
    Ok(())
}

impl Column {
    fn accepts(&self, part: &str) -> bool {
        let (range, step) = part.split_once('/').unwrap_or((part, "1"));
        let (low, high) = range.split_once('-').unwrap_or((range, range));
        let is_ordered = self.value(low).zip(self.value(high)).is_some_and(|(low, high)| low <= high);
        step.parse().is_ok_and(|step: u64| step > 0) && (matches!(low, "*" | "?") || is_ordered)
    }

    fn value(&self, text: &str) -> Option<u32> {
        let named = (self.least..).zip(self.words).find(|(_, word)| word.eq_ignore_ascii_case(text));
        named
            .map(|(value, _)| value)
            .or(text.parse().ok())
            .filter(|value| (self.least..=self.most).contains(value))
    }
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn schedules_are_read_as_the_server_reads_them() {
        for good in ["*/5 * * * *", "0 9-17/2 ? JAN,jul Mon-Fri", "5/10 0 1, * 0", "@daily", "@every 1h30m"] {
            assert_eq!(check(good), Ok(()), "{good}");
        }
        for bad in [
            "* * * *",
            "0 0 * * * *",
            "60 * * * *",
            "0 0 * * 7",
            "*/0 * * * *",
            "0 5-2 * * *",
            "0 0 L * *",
            "@reboot",
            "@every 1d",
        ] {
            assert!(check(bad).is_err(), "{bad}");
        }
    }
}
