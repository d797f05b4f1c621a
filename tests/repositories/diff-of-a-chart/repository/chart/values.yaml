tag: "1"
password: first-word-1
