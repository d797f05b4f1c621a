//! The Go templates in an alert's labels and annotations.

use crate::go_template::{Mention, is_in_sprig};
use crate::kube::embedded::{TextError, template};
use crate::text;
use crate::text::is_within_one_typo;

const PRELUDE: &str = "{{$labels := .Labels}}{{$externalLabels := .ExternalLabels}}\
                       {{$externalURL := .ExternalURL}}{{$value := .Value}}";
const FIELDS: [&str; 4] = ["Labels", "ExternalLabels", "ExternalURL", "Value"];

/// Go's own, then those of Prometheus.
const FUNCTIONS: &str = "and call eq ge gt html index js le len lt ne not or print printf println slice urlquery \
    args externalURL first graphLink humanize humanize1024 humanizeDuration humanizePercentage \
    humanizeTimestamp label match now parseDuration pathPrefix query reReplaceAll safeHtml sortByLabel \
    stripDomain stripPort strvalue tableLink title toDuration toLower toTime toUpper urlQueryEscape value";

pub(super) const NO_NEWER_FUNCTION: &str = "your Prometheus has no newer function of this name";

/// What is wrong with `text`, and whether it is a parse error rather than one at expansion.
pub fn text_error(text: &str) -> Option<(TextError, bool)> {
    let found = match template::read(PRELUDE, text)? {
        Ok(found) => found,
        Err(text_error) => return Some((text_error, true)),
    };
    if let Some(call) = found.functions.iter().find(|call| !FUNCTIONS.split(' ').any(|it| it == call.name)) {
        return Some((undefined(call)?, true));
    }
    let Mention { name, offset } = found.fields.into_iter().find(|field| !FIELDS.contains(&&*field.name))?;
    let problem = format!("an alert has no field `{name}`{}", text::suggestion(&name, FIELDS));
    Some((TextError::new(problem, offset).only_if(template::NOT_FILLED_IN), false))
}

/// `None` for a name that we have never seen: it may be a newer function, or another tool's variable.
fn undefined(Mention { name, offset }: &Mention) -> Option<TextError> {
    let text_error = |hint: &str| TextError::new(format!("function \"{name}\" not defined: {hint}"), *offset);
    if matches!(name.as_str(), "labels" | "externalLabels") {
        return Some(text_error(&format!("the variable is `${name}`")));
    }
    if is_in_sprig(name) {
        return Some(text_error("Prometheus lacks the functions that Helm has").only_if(NO_NEWER_FUNCTION));
    }
    let is_near = |known: &&str| known.len() > 5 && is_within_one_typo(known, name);
    let meant = FUNCTIONS.split(' ').find(is_near)?;
    Some(text_error(&format!("did you mean `{meant}`?")).only_if(NO_NEWER_FUNCTION))
}
