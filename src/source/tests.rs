use super::*;

fn source(bytes: &[u8]) -> Arc<Source> {
    Source::decode("a/b.yaml".into(), SourceKind::Disk, bytes.to_vec())
}

#[test]
fn decodes_as_kubectl_does() {
    let cases: [(&[u8], &str); 5] = [
        (b"a\r\n", "a\r\n"),
        (b"\xef\xbb\xbfa", "a"),
        (b"\xff\xfea\0", "a"),
        (b"\xfe\xff\0a", "a"),
        (b"a\xffb", "a\u{fffd}b"),
    ];
    for (bytes, text) in cases {
        assert_eq!(source(bytes).text(), text);
    }
}

#[test]
fn columns_count_characters() {
    let source = source(format!("a\r\né中x\n{}x", "é".repeat(5000)).as_bytes());
    let position = |offset| {
        let Position { line, column } = source.position(offset);
        (line, column)
    };
    assert_eq!(position(0), (1, 1));
    assert_eq!(position(8), (2, 3));
    assert_eq!(position(10_010), (3, 5001));
    assert_eq!(position(usize::MAX), (3, 5002));
}

#[test]
fn lines_leave_out_their_ends() {
    let source = source(b"a\r\n\nb\n");
    let lines: Vec<_> = (1..=5).map(|line| source.line_span(line).of(source.text())).collect();
    assert_eq!(lines, ["a", "", "b", "", ""]);
    assert_eq!(source.line_count(), 3);
}

#[test]
fn titles_say_where_the_text_is_from() {
    let title = |kind| Source::new("a".into(), kind, String::new()).title();
    assert_eq!(title(SourceKind::Revision("HEAD".into())), "HEAD:a");
    assert_eq!(title(SourceKind::Rendered), "a (rendered)");
}
