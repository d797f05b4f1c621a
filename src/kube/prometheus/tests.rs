use super::promql::text_error;

#[test]
fn valid_newer_and_foreign_expressions_pass() {
    for text in [
        "sum by (job, offset) (rate(http_total{code=~\"5..\", or !=''}[5m] offset -1h)) > bool 1e-3",
        "up{path=~`/a\\.b{`, name!~\"a\\\\.b|[(*]\"} # it's a comment",
        "{\"cart.total\", \"shop.name\"=\"a\"} / on (\"a.b\") group_left (\"c.d\") job:up:sum",
        "{job!~\".*\"}",
        "time() - boot_seconds > 1_000 + 1h30m",
        "max_over_time(up[1h:5m]) + rate(up[300]) + rate(up[5m * 2])",
        "rate(up[5m] anchored) + up offset (1m + 1m)",
        "latency </ 5",
        "xrate(up[5m]) + holt_winters(up[5m], 0.1, 0.1) + not_invented_yet(up)",
        "sum(count_over_time({app=\"web\"} |= \"panic\" [5m]))",
        "up{job=\"{{ .Values.job | default \"web\" }}\"}",
        "up > ${LIMIT}",
    ] {
        assert_eq!(text_error(text), None, "{text}");
    }
}

#[test]
fn a_slip_is_found_where_it_stands() {
    for (text, from) in [
        ("sum(rate(up[5m])", "(rate"),
        ("up) > 1", ") > 1"),
        ("1 + rate(up)", "rate(up)"),
        ("1 + rate(up[5min])", "[5min]"),
        ("1 + up{job=web}", "up{"),
        ("1 + up{job=\"a\" env=\"b\"}", "up{"),
        ("up{host=~\"a\\.b\"}", "\"a"),
        ("up{host=~\"*.b\"}", "\"*"),
        ("up{host=~\"(?!a).*\"}", "\"(?"),
        ("up{job=\"web}", "\"web"),
        ("1 + histogram_quantil(0.9, up)", "histogram_"),
        ("1 + (up > > 1)", "(up"),
    ] {
        let offset =
            text_error(text).and_then(|text_error| text_error.offset).unwrap_or_else(|| panic!("{text}"));
        assert!(text[offset..].starts_with(from), "{text}: {offset}");
    }
}

#[test]
fn extreme_expressions_end_without_a_crash() {
    let deep = format!("{}up{}", "(".repeat(740), ")".repeat(740));
    for text in [deep, "-".repeat(1490) + "up", "up+".repeat(740) + "up", "up[1e999] @ 1e999".to_owned()] {
        assert_eq!(text_error(&text), None);
    }
    assert!(text_error("é(\"\\é").is_some());
}
