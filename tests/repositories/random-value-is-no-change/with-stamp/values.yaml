mode: fast
stamp: '{{ now | date "2006" }}'
