//! Reads one URL, or the file that a mirror has for it.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::time::Duration;

use ureq::Body;
use ureq::tls::{RootCerts, TlsConfig};

use super::error::{FetchError, Result, with_retries};
use super::logins::Logins;
use super::mirror::{Mirror, Target, target};
use super::url::{resolve, split_query};
use crate::discover::kustomization::is_url;
use crate::vfs;

pub const TIME_LIMIT: Duration = Duration::from_secs(120);
pub const MAX_BYTES: u64 = 256 << 20;
const CONNECT_LIMIT: Duration = Duration::from_secs(20);
const MAX_REDIRECTS: usize = 10;

pub struct Http<'a> {
    pub mirrors: &'a [Mirror],
    agent: ureq::Agent,
    logins: OnceLock<Logins>,
}

impl<'a> Http<'a> {
    pub fn new(mirrors: &'a [Mirror]) -> Self {
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        let config = ureq::Agent::config_builder()
            .timeout_global(Some(TIME_LIMIT))
            .timeout_connect(Some(CONNECT_LIMIT))
            .user_agent(concat!("kubehazard/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .max_redirects(0)
            .tls_config(tls);
        Self { mirrors, agent: config.build().new_agent(), logins: OnceLock::new() }
    }

    /// `takes_login` sends any login that `helm repo add` has stored. It is for a Helm repository and its
    /// charts.
    pub fn get(&self, url: &str, takes_login: bool) -> Result<Vec<u8>> {
        self.read(target(url, self.mirrors)?, takes_login)
    }

    pub fn read(&self, target: Target, takes_login: bool) -> Result<Vec<u8>> {
        match target {
            Target::Url(url) => with_retries(|| read_body(self.follow(url.clone(), takes_login)?)),
            Target::Local(path) => vfs::read_file(&path)
                .map_err(|error| FetchError::Other(format!("{}: {error}", path.display()))),
        }
    }

    /// Follows redirects itself, so that each host gets its own login and no other.
    fn follow(&self, mut url: String, takes_login: bool) -> Result<Body> {
        for _ in 0..=MAX_REDIRECTS {
            // The query may be a signature.
            let shown = split_query(&url).0;
            if !is_url(&url) {
                return Err(FetchError::Other(format!("{shown} is not an http or https URL")));
            }
            let mut request = self.agent.get(url.replace(' ', "%20"));
            if takes_login && let Some(header) = self.logins.get_or_init(Logins::of_helm).header_for(&url) {
                request = request.header("Authorization", header);
            }
            let response = request.call().map_err(|error| match error {
                ureq::Error::Http(_) | ureq::Error::BadUri(_) => {
                    FetchError::Other(format!("{shown} is not a valid URL"))
                }
                _ => FetchError::Unreachable(error.to_string()),
            })?;
            let said = format!("{shown} answers {}", response.status());
            let location = response.headers().get("Location").and_then(|it| it.to_str().ok());
            match (response.status().as_u16(), location) {
                (200, _) => return Ok(response.into_body()),
                (301..=308, Some(location)) => url = resolve(&url, location),
                (401 | 403, _) => return Err(FetchError::Login(said)),
                (408 | 429 | 500.., _) => return Err(FetchError::Unreachable(said)),
                _ => return Err(FetchError::Other(said)),
            }
        }
        Err(FetchError::Other(format!("it redirects more than {MAX_REDIRECTS} times, which is the limit")))
    }
}

fn read_body(body: Body) -> Result<Vec<u8>> {
    check_size(body.content_length().unwrap_or_default())?;
    let mut bytes = Vec::new();
    let cut = |error: io::Error| FetchError::Unreachable(error.to_string());
    body.into_reader().take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(cut)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(FetchError::Other(format!(
            "it is larger than {} MiB, which is the limit",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}
