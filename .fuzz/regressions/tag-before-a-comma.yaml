a: [!tag, b]
