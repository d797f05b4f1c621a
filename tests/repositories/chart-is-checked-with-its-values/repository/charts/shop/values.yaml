unavailable: 1
