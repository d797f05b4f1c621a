//! Answers slow requests in turn, on a thread of its own, unless the editor cancels them first.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use lsp_server::{ErrorCode, RequestId, Response};

/// As deep as the main thread's stack, on which the other commands check.
const STACK_SIZE: usize = 8 << 20;

type Work = Box<dyn FnOnce() -> Response + Send>;

pub struct Background {
    queue: Sender<(RequestId, Work)>,
    unanswered: Arc<Unanswered>,
}

/// Sees to it that each request gets exactly one response.
struct Unanswered {
    ids: Mutex<Vec<RequestId>>,
    send: Box<dyn Fn(Response) + Send + Sync>,
}

/// Starts a thread that can run a check.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    std::thread::Builder::new().stack_size(STACK_SIZE).spawn(work).map(drop)
}

impl Background {
    pub fn start(send: impl Fn(Response) + Send + Sync + 'static) -> std::io::Result<Self> {
        let (queue, requests) = mpsc::channel::<(RequestId, Work)>();
        let unanswered = Arc::new(Unanswered { ids: Mutex::default(), send: Box::new(send) });
        let shared = unanswered.clone();
        spawn(move || {
            let wanted = requests.iter().filter(|(id, _)| shared.with_ids(|ids| ids.contains(id)));
            wanted.for_each(|(_, work)| shared.answer(work()));
        })?;
        Ok(Self { queue, unanswered })
    }

    pub fn add(&self, id: RequestId, work: impl FnOnce() -> Response + Send + 'static) {
        self.unanswered.with_ids(|ids| ids.push(id.clone()));
        let _ = self.queue.send((id, Box::new(work)));
    }

    pub fn cancel(&self, id: RequestId) {
        let code = ErrorCode::RequestCanceled as i32;
        self.unanswered.answer(Response::new_err(id, code, "cancelled".to_owned()));
    }

    pub fn cancel_all(&self) {
        self.unanswered.with_ids(|ids| ids.clone()).into_iter().for_each(|id| self.cancel(id));
    }
}

impl Unanswered {
    fn with_ids<T>(&self, work: impl FnOnce(&mut Vec<RequestId>) -> T) -> T {
        work(&mut self.ids.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn answer(&self, response: Response) {
        if self.with_ids(|ids| ids.extract_if(.., |id| *id == response.id).count() > 0) {
            (self.send)(response);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_cancelled_request_is_answered_at_once_and_never_run() {
        let ((sender, responses), (release, gate)) = (mpsc::channel(), mpsc::channel());
        let background = Background::start(move |it| sender.send(it).unwrap()).unwrap();
        let next = || {
            responses
                .recv_timeout(Duration::from_secs(40))
                .map(|it| (it.id, it.response_result.is_ok()))
                .unwrap()
        };
        background.add(1.into(), move || Response::new_ok(1.into(), gate.recv().is_ok()));
        background.add(2.into(), || panic!("it was cancelled"));
        background.add(3.into(), || Response::new_ok(3.into(), ()));
        background.cancel(2.into());
        assert_eq!(next(), (2.into(), false));
        release.send(()).unwrap();
        assert_eq!([next(), next()], [(1.into(), true), (3.into(), true)]);
        background.cancel(3.into());
        assert!(responses.try_recv().is_err());
    }
}
