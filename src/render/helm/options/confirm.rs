//! Has Helm repeat a trial on the whole chart, as the user would.

use super::choice::Choice;
use crate::render::failure::Failure;
use crate::render::values_schema;
use crate::text;

use super::render::Trials;
use super::trial::{Trial, TrialResult};

impl Trials<'_> {
    /// Renders the whole chart with the trial's flags, adding any values that other templates need. `None`
    /// unless the result agrees with the trial's: both fail alike, or both succeed.
    pub fn confirm<'t>(&'t self, tried: &TrialResult<'t>) -> Option<TrialResult<'t>> {
        let completed = || {
            let mut all = self.run.tree.flow().templates.values().map(|it| self.reach(it));
            let choice = all.try_fold(tried.trial.choice.clone(), |choice, reach| {
                reach.complete(choice, &reach.running(&Choice::default()))
            })?;
            Some(Trial { choice, ..tried.trial.clone() }).filter(|it| it.choice != tried.trial.choice)
        };
        // A trial that sets nothing would only repeat the chart's ordinary check.
        let plain = Some(&tried.trial).filter(|it| it.choice != Choice::default());
        plain
            .and_then(|trial| self.confirm_with(trial, tried))
            .or_else(|| self.confirm_with(&completed()?, tried))
    }

    fn confirm_with<'t>(&'t self, trial: &Trial<'t>, tried: &TrialResult) -> Option<TrialResult<'t>> {
        let values = [&self.run.release.values[..], &trial.choice.parameters(&self.shapes)].concat();
        let mut request = self.run.request(&values).ok()?;
        request
            .options
            .splice(0..0, trial.choice.api_versions.iter().map(|name| format!("--api-versions={name}")));
        let mut result = self.run.environment.render(&request);
        // A schema may refuse our made-up values although it would accept a user's, so try again without it.
        let skips_schema = matches!(&result, Err(Failure::Broken(it)) if it.contains("meet the specifications"))
            && trial.choice.settings.keys().all(|path| self.shapes.is_offered(path));
        if skips_schema {
            request.options.insert(0, values_schema::SKIP.to_owned());
            result = self.run.environment.render(&request);
        }
        let name = format!("/{}", text::of_path(trial.path));
        let mut confirmed = match (result, &tried.failure) {
            (Ok(text), None) => {
                let is_own = |it: &&str| {
                    it.lines()
                        .next()
                        .is_some_and(|it| it.split_once('/').is_some_and(|(_, it)| it == &name[1..]))
                };
                let own = text.split("---\n# Source: ").filter(is_own);
                self.read(trial, &own.map(|it| format!("---\n# {it}")).collect::<String>())
            }
            (Err(Failure::Broken(message)), Some(_)) if tried.is_no_yaml => {
                message.contains(&format!("{name}: error converting YAML")).then_some(())?;
                TrialResult { failure: tried.failure.clone(), ..self.empty_result(trial) }
            }
            (Err(Failure::Broken(message)), Some(_)) => self.failed(trial, &message)?,
            _ => return None,
        };
        confirmed.flags.extend(skips_schema.then(|| format!(" {}", values_schema::SKIP)));
        Some(confirmed)
    }
}
