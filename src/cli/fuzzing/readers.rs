//! The targets that give their bytes to one reader.

use std::io::Write;
use std::path::Component;

use flate2::{Compression, write::GzEncoder};

use crate::deploy::{self, Variable};
use crate::go_template::{self, Dialect, MissingKey, Parameters};
use crate::source::{Source, SourceKind};
use crate::yaml::{self, Node};

/// Both readers build the same trees, and every span lies in the text, on character boundaries.
pub fn read(bytes: &[u8]) {
    fn visit(node: Node, text: &str) {
        assert!(text.get(node.span().start..node.span().end).is_some(), "{node:?}");
        if node.definition().id() == node.id() {
            node.items().chain(node.entries().flat_map(<[_; 2]>::from)).for_each(|child| visit(child, text));
        }
    }
    let source = Source::decode("fuzz.yaml".into(), SourceKind::Disk, bytes.to_vec());
    yaml::assert_readers_agree(source.text());
    for document in yaml::parse(source.text()) {
        match document {
            Ok(tree) => visit(tree.root(), source.text()),
            Err(error) => assert!(source.text().get(error.span.start..error.span.end).is_some(), "{error:?}"),
        }
    }
}

/// Flux's variable substitution doesn't crash, and leaves the text before the first `$` alone.
pub fn substitute(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let find = |name: &str| match name.len() % 5 {
        0 => Variable::Undefined,
        1 => Variable::Known("prod-ß.example/İ"),
        2 => Variable::Known(""),
        3 => Variable::Known(&text),
        _ => Variable::Unknown,
    };
    let (output, _) = deploy::substitute(&text, &find);
    assert!(output.starts_with(text.split('$').next().unwrap_or_default()));
}

/// No Go template crashes the parser or the evaluator.
pub fn template(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let parameters = Parameters::new(&serde_json::json!({
        "env": "dév", "size": 3, "ratio": 1.5, "live": false, "blank": "",
        "teams": ["red", "green"], "deep": {"a": "one", "b": null},
    }));
    let _ = go_template::inspect("", &text);
    for dialect in [Dialect::ArgoCd(MissingKey::Zero), Dialect::FluxOperator] {
        let _ = go_template::render(&text, &parameters, dialect);
    }
}

/// No file of a packed chart lies outside the chart. The bytes are a gzip file, or else a tar file.
pub fn archive(bytes: &[u8]) {
    let packed = if bytes.starts_with(&[0x1f, 0x8b]) { bytes.to_vec() } else { pack(bytes.to_vec()) };
    for path in crate::remote::unpack(&packed).unwrap_or_default().keys() {
        assert!(path.components().all(|part| matches!(part, Component::Normal(_))), "{path:?}");
    }
}

/// Corrects each header's checksum first, which a fuzzer would hardly ever get right.
fn pack(mut tar: Vec<u8>) -> Vec<u8> {
    for block in tar.as_chunks_mut::<512>().0.iter_mut().filter(|block| block[257..].starts_with(b"ustar")) {
        let mut header = tar::Header::from_byte_slice(block).clone();
        header.set_cksum();
        *block = *header.as_bytes();
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(&tar).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}
