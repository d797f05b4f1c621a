unavailable: 0
