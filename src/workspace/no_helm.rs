//! A renderer for the tests and fuzz targets that start no program.

use crate::render::{Failure, Renderer, Request};

pub struct NoHelm;

impl Renderer for NoHelm {
    fn render(&self, _: &Request) -> Result<String, Failure> {
        Err(Failure::refused("there is no helm"))
    }

    fn version(&self) -> Option<String> {
        None
    }
}
